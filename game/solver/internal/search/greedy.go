package search

import (
	"iter"
	"math"
	"slices"
)

// Greedy returns the guess whose split of set costs least. Ties go to a code
// of the set, then to the lowest code.
func (t *Tally) Greedy(set []Code, measure Measure) Code {
	if guess, ok := t.Perfect(set); ok {
		return guess
	}
	t.LoadSliced(set)
	// The search can stop at a guess that tells all codes apart, because Perfect has ruled out a tie.
	ideal := int64(math.MinInt64)
	if len(set) <= t.space.answers() {
		apart := make([]int32, len(set))
		for i := range apart {
			apart[i] = 1
		}
		ideal = 2*measure(apart, false) + 1
	}
	var best Code
	least := int64(math.MaxInt64)
	for guess := range t.space.guesses(set) {
		sizes, wins := t.Split(guess)
		if cost := 2*measure(sizes, wins) + int64(oneIf(!wins)); cost < least {
			best, least = guess, cost
			if cost == ideal {
				break
			}
		}
	}
	return best
}

// Minimax is Greedy by Knuth's measure, with a shortcut for the small sets on which it spends most of its time.
func (t *Tally) Minimax(set []Code) Code {
	const small = 64
	if len(set) <= 2 || len(set) > small {
		return t.Greedy(set, worstCase)
	}
	t.LoadSliced(set)
	best, least := set[0], int64(len(set))
	// The set's own codes go first, so that a later guess must do strictly better.
	for _, guesses := range []iter.Seq[Code]{slices.Values(set), t.space.guesses(set)} {
		for guess := range guesses {
			if least == 1 {
				return best
			}
			if t.leavesPartOf(guess, int(least)) {
				continue
			}
			if worst := worstCase(t.Split(guess)); worst < least {
				best, least = guess, worst
			}
		}
	}
	return best
}
