package solver

import (
	"mastermind/game"
	"mastermind/game/solver/internal/deduce"
)

// AtMost is the kind of Fact that says that Letter is in the code Count times
// or fewer, where Count is 1 or more. Only a Deduction has it.
const AtMost = OneOf + 1

// Reason is the kind of a Deduction. Later releases may add more.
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

// Deduce reasons from the clues as a person would, with the easiest step first.
// If it reaches the solution, it returns that and the steps that lead there.
// Otherwise it returns every step that it found, and an empty code.
//
// It can miss what only a long chain of cases would prove. There are no steps
// for turns that it finds impossible, or for rules of more than 6 pegs or 12 symbols.
func Deduce(rules game.Rules, turns []game.Turn) ([]Deduction, game.Code) {
	proof := deduce.Prove(rules, turns, deduce.MaxWork)
	return deductionsOf(rules, proof.Steps()), proof.Solution
}

func deductionsOf(rules game.Rules, steps []deduce.Step) []Deduction {
	var all []Deduction
	for _, step := range steps {
		d := Deduction{
			Reason: Reason(step.Reason), Clues: step.Clues, Case: deductionsOf(rules, step.Case),
			Given: factsOf(rules, step.Given), Proves: factsOf(rules, step.Proves),
		}
		switch step.Reason {
		case deduce.BySymbol:
			d.Letter = rules.Letters[step.About]
		case deduce.BySpot:
			d.Place = step.About
		}
		all = append(all, d)
	}
	return all
}

func factsOf(rules game.Rules, found []deduce.Fact) []Fact {
	var facts []Fact
	for _, f := range found {
		fact := Fact{Letter: rules.Letters[f.Symbol], Place: f.Spot}
		switch {
		case f.Times == 0 && f.True:
			fact.Kind = At
		case f.Times == 0:
			fact.Kind = NotAt
		case f.Times == 1 && f.True:
			fact.Kind = Present
		case f.Times == 1:
			fact.Kind = Absent
		case f.True:
			fact.Kind, fact.Count = AtLeast, f.Times
		default:
			fact.Kind, fact.Count = AtMost, f.Times-1
		}
		facts = append(facts, fact)
	}
	return facts
}
