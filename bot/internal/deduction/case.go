package deduction

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/game/deduce"
)

// byCase gives a line each to the supposition, to what follows from it, and to the conclusion.
func (e explainer) byCase(step deduce.Deduction) string {
	outside := func(fact deduce.Fact) bool { return slices.Contains(step.Given, fact) }
	last := len(step.Case) - 1
	told := []string{e.say("suppose", "facts", e.facts(step.Case[0].Proves, e.rules.Letters))}
	for i, inner := range step.Case[1:last] {
		// The line above need not be said again.
		if !slices.ContainsFunc(inner.Given, func(fact deduce.Fact) bool { return !slices.Contains(step.Case[i].Proves, fact) }) {
			inner.Given = nil
		}
		told = append(told, "- "+e.step(inner))
	}
	end := step.Case[last]
	known := e.facts(slices.DeleteFunc(slices.Clone(end.Given), func(fact deduce.Fact) bool { return !outside(fact) }), e.order(end))
	if known != "" && end.Reason != deduce.BySpot && (end.Reason != deduce.ByLength || e.overfull(end)) {
		known = e.say("known", "facts", known) + " "
	} else {
		known = "" // "nothing is left" rests on too many facts to list
	}
	// Without the empty line, Discord would take the conclusion for more of the list.
	return strings.Join(append(told, "- "+known+e.contradiction(end), "", e.say("therefore", "facts", e.facts(step.Proves, e.rules.Letters))), "\n")
}

func (e explainer) contradiction(step deduce.Deduction) string {
	amount := "too_few"
	if e.overfull(step) {
		amount = "too_many"
	}
	switch {
	case step.Reason == deduce.ByLength:
		return e.say("but.length_"+amount, "length", strconv.Itoa(e.rules.Length))
	case step.Reason == deduce.BySpot:
		return e.say("but.spot", "spot", strconv.Itoa(step.Place+1))
	case step.Reason == deduce.BySymbol:
		return e.say("but.symbol_"+amount, "symbol", e.symbol(step.Letter))
	case step.Reason == deduce.ByRest && len(step.Clues) == 2:
		return e.count("but.together", e.turns[step.Clues[0]].Clue.Right+e.turns[step.Clues[1]].Clue.Right, bothClues(step)...)
	case step.Reason == deduce.ByRest || len(step.Clues) > 1:
		return e.say("but.reading", "reading", e.reading(step))
	}
	clue, number := e.turns[step.Clues[0]].Clue, strconv.Itoa(step.Clues[0]+1)
	switch step.Reason {
	case deduce.ByRight:
		return e.count("but.right_"+amount, clue.Right, "clue", number)
	case deduce.ByExact:
		return e.count("but.exact_"+amount, clue.Exact, "clue", number)
	}
	return e.say("but.misplaced", "clue", number)
}

// overfull tells a contradiction that has too much from one that has too little.
func (e explainer) overfull(step deduce.Deduction) bool {
	switch step.Reason {
	case deduce.BySymbol:
		return factsAbout(step.Letter, step.Given).most > 0
	case deduce.ByExact: // a symbol in a spot counts against a guess that has another there
		turn, inPlace := e.turns[step.Clues[0]], 0
		for _, fact := range step.Given {
			if fact.Kind == deduce.At && turn.Guess[fact.Place] == fact.Letter {
				inPlace++
			}
		}
		return inPlace > turn.Clue.Exact
	}
	return !slices.ContainsFunc(step.Given, isLimit)
}
