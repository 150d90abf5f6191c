package coach

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
)

// Nudge is one thing that the clues say. With neither a Step nor a Guess, they have nothing simple left to say.
type Nudge struct {
	Step *deduce.Deduction
	// Guess counts from 1. It is a recent one that goes against the Step or, without one, against a clue.
	Guess int
}

// recentGuesses is how many of the latest guesses show what their player has missed. They may have seen an older slip since.
const recentGuesses = 3

// nextNudge picks the most useful thing that no nudge has told, and notes it as told. First comes a step that a recent
// guess goes against, then a clue that the latest slip breaks, and only then a step that the player may know already.
func nextNudge(b *core.Board, v *ui.Board, steps []deduce.Deduction) Nudge {
	best := bestStep(b, v, steps)
	// Guesses that have been pointed out are stored negated.
	oldest := max(1, len(v.Turns)-recentGuesses+1)
	b.Nudged = slices.DeleteFunc(b.Nudged, func(id int) bool { return id < 0 && -id < oldest })
	if misfit := latestMisfit(v, oldest); best.Guess == 0 && misfit > 0 && !slices.Contains(b.Nudged, -misfit) {
		best = Nudge{Guess: misfit}
	}
	if best.Guess > 0 && !slices.Contains(b.Nudged, -best.Guess) {
		b.Nudged = append(b.Nudged, -best.Guess)
	}
	if best.Step != nil {
		for _, fact := range untold(b, slices.Concat(best.Step.Given, best.Step.Proves)) { // it states both
			b.Nudged = append(b.Nudged, factID(fact))
		}
	}
	return best
}

// latestMisfit returns the latest guess, from the oldest on, that an earlier clue had ruled out, or 0.
func latestMisfit(b *ui.Board, oldest int) int {
	for guess := len(b.Turns); guess >= oldest; guess-- {
		if b.Misfit(guess - 1) {
			return guess
		}
	}
	return 0
}

// bestStep is the missed step that tells most, else the step that tells most. One that rests on a missed step waits for that.
func bestStep(b *core.Board, v *ui.Board, steps []deduce.Deduction) (best Nudge) {
	var most int
	var missed []deduce.Fact
	knownFrom := map[deduce.Fact]int{} // the guesses that it took to prove a fact
	for _, step := range steps {
		from := 0
		for _, clue := range step.Clues {
			from = max(from, clue+1)
		}
		for _, fact := range step.Given {
			from = max(from, knownFrom[fact])
		}
		for _, fact := range step.Proves {
			knownFrom[fact] = from
		}
		if restatesClue(v.Turns, step) {
			continue
		}
		news := slices.DeleteFunc(untold(b, step.Proves), func(fact deduce.Fact) bool { return worth(fact) == 0 })
		guess := latestAgainst(v, from, news)
		waits := slices.ContainsFunc(step.Given, func(fact deduce.Fact) bool { return slices.Contains(missed, fact) })
		if guess > 0 || waits {
			missed = append(missed, news...)
		}
		if waits || guess == 0 && best.Guess > 0 {
			continue
		}
		tells := 0
		for _, fact := range news {
			tells += worth(fact)
		}
		if tells > most || guess > 0 && best.Guess == 0 {
			best, most = Nudge{&step, guess}, tells
		}
	}
	return best
}

// worth is roughly how far a fact narrows the codes down. That a symbol is not in one spot is not worth a hint.
func worth(fact deduce.Fact) int {
	switch fact.Kind {
	case deduce.At:
		return 6
	case deduce.Present, deduce.AtLeast:
		return 3
	case deduce.Absent:
		return 1
	default:
		return 0
	}
}

// latestAgainst returns the latest recent guess, of those after the first so many, of which some fact is not true, or 0.
func latestAgainst(b *ui.Board, after int, facts []deduce.Fact) int {
	for guess := len(b.Turns); guess > max(after, len(b.Turns)-recentGuesses); guess-- {
		if b.Misfit(guess-1) && slices.ContainsFunc(facts, func(fact deduce.Fact) bool { return !fact.Holds(b.Turns[guess-1].Guess) }) {
			return guess
		}
	}
	return 0
}

// restatesClue reports whether a step only reads out one clue: its marks, or that nothing or all of it is right.
func restatesClue(turns []game.Turn, step deduce.Deduction) bool {
	if len(step.Clues) != 1 || len(step.Given) > 0 {
		return false
	}
	turn := turns[step.Clues[0]]
	return step.Reason == deduce.ByMarks || turn.Clue.Right == 0 || turn.Clue.Right == len(turn.Guess)
}

func untold(b *core.Board, facts []deduce.Fact) []deduce.Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(fact deduce.Fact) bool { return slices.Contains(b.Nudged, factID(fact)) })
}

// factID is how a board stores a fact.
func factID(fact deduce.Fact) int {
	return int(fact.Kind)<<16 | int(fact.Letter)<<8 | fact.Place<<4 | fact.Count
}
