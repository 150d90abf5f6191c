package deduce

import "slices"

// Fact says that a symbol is in a spot, or that it appears at least so many times; or it denies that.
type Fact struct {
	Symbol int // an index into the rules' letters
	Spot   int // from 0, where Times is 0
	Times  int
	True   bool
}

// Step is one step of a proof. Package solver describes its fields.
type Step struct {
	Reason        Reason
	About         int // the spot of BySpot, or the symbol of BySymbol
	Clues         []int
	Given, Proves []Fact
	Case          []Step
}

// Steps lists the steps in order. Where they reach the solution, it leaves out those that are not needed.
func (p Proof) Steps() []Step { return steps(p.moves) }

// Clues lists the turns that the steps use.
func (p Proof) Clues() []int { return cited(p.moves) }

// Effort estimates the seconds that a person needs for all the steps.
func (p Proof) Effort() int {
	effort := 0
	for i := range p.moves {
		effort += p.moves[i].effort()
	}
	return effort
}

func steps(moves []move) []Step {
	var all []Step
	for i, m := range moves {
		all = append(all, Step{
			Reason: m.rule.reason, About: m.rule.about, Clues: cited(moves[i : i+1]),
			Given: m.given.list(), Proves: m.proves.list(), Case: steps(m.inner),
		})
	}
	return all
}

func cited(moves []move) []int {
	var clues []int
	for i := range moves {
		clues = append(append(clues, moves[i].rule.clues...), cited(moves[i].inner)...)
	}
	slices.Sort(clues)
	return slices.Compact(clues)
}

func (f facts) list() []Fact {
	var list []Fact
	for c := range f.claims().all() {
		fact := Fact{Symbol: c.symbol(), True: f.yes.has(c)}
		if c.isSpot() {
			fact.Spot = c.spot()
		} else {
			fact.Times = c.times()
		}
		list = append(list, fact)
	}
	return list
}
