package deduce

import (
	"slices"

	"mastermind/game"
)

// Reason is the kind of a Deduction.
type Reason uint8

// The reasons.
const (
	ByRight     Reason = iota + 1 // how many a clue has right, or the difference in that between two clues
	ByExact                       // how many a clue has in place, or the difference in that between two clues
	ByMisplaced                   // how many a clue has right but not in place
	ByMarks                       // a clue's black pegs, its symbols with no mark, or the marks of one symbol
	ByRest                        // how much of the code one clue or two leave to be found elsewhere
	ByLength                      // the length of the code
	BySpot                        // which symbols are left for Place
	BySymbol                      // which spots are left for Letter
	ByCase                        // the opposite leads to a contradiction
	Supposed                      // no reason: this opens a case
)

// Deduction is one step of reasoning. Every code that fits its Clues and its
// Given facts also fits what it Proves.
type Deduction struct {
	Reason Reason
	Clues  []int  // indexes into the turns, in rising order
	Given  []Fact // each was proved by an earlier step
	Proves []Fact
	Letter byte // for BySymbol
	Place  int  // for BySpot, from 0

	// Case is the reasoning of ByCase. Its first step is Supposed, and its last
	// proves nothing, because no code fits what it cites. It holds no other case.
	Case []Deduction
}

// Explain reasons from the clues as a person would, with the easiest step first.
// If it reaches the solution, it returns that and the steps that lead there.
// Otherwise it returns every step that it found, and an empty code.
//
// It can miss what only a long chain of cases would prove. There are no steps
// for turns that it finds impossible, or for rules of more than 6 pegs or 12 symbols.
func Explain(rules game.Rules, turns []game.Turn) ([]Deduction, game.Code) {
	p := prove(rules, turns, maxWork)
	return deductions(p.moves, rules.Letters), p.solution
}

// SimpleSteps returns every step that needs no case, the easiest first, whether or not it leads to the solution.
func SimpleSteps(rules game.Rules, turns []game.Turn) []Deduction {
	d, ok := newDeducer(rules, turns)
	if !ok {
		return nil
	}
	var moves []move
	for m, found := d.easiest(); found; m, found = d.easiest() {
		if m.proves.empty() {
			return nil
		}
		moves = append(moves, m)
		d.known.learn(m.proves)
	}
	return deductions(moves, rules.Letters)
}

func deductions(moves []move, letters string) []Deduction {
	var all []Deduction
	for i, m := range moves {
		d := Deduction{
			Reason: m.rule.reason, Clues: cited(moves[i : i+1]),
			Given: m.given.list(letters), Proves: m.proves.list(letters), Case: deductions(m.inner, letters),
		}
		switch d.Reason {
		case BySymbol:
			d.Letter = letters[m.rule.about]
		case BySpot:
			d.Place = m.rule.about
		}
		all = append(all, d)
	}
	return all
}

// cited lists the turns that some moves use.
func cited(moves []move) []int {
	var clues []int
	for i := range moves {
		clues = append(append(clues, moves[i].rule.clues...), cited(moves[i].inner)...)
	}
	slices.Sort(clues)
	return slices.Compact(clues)
}
