package evidence

import (
	"slices"
	"time"

	"mastermind/game"
)

const (
	// quickPace is less than it takes to read a clue, think, and tap or type a code. It is a judgement, not a measurement.
	quickPace = 4 * time.Second
	// fewestWaits keeps a few prepared openings from making a player quick.
	fewestWaits = 8
	// fittingPercent spares people who are quick because they are careless. Without it, 12 of 100 people were marked.
	fittingPercent = 80
)

// Pace is how a player went from seeing a clue to guessing again. It is evidence of its own: a program that plays
// any fitting code shows only here, and a person who copies a solver's moves does not show here at all.
type Pace struct {
	Waits   []time.Duration
	Fitting int // how many of those guesses fitted the clues before them
}

// Add notes the wait before the last of some turns.
func (p *Pace) Add(rules game.Rules, turns []game.Turn, wait time.Duration) {
	p.Waits = append(p.Waits, wait)
	if last := len(turns) - 1; rules.Fits(turns[last].Guess, turns[:last]) {
		p.Fitting++
	}
}

// Median is 0 if there are no waits.
func (p Pace) Median() time.Duration {
	if len(p.Waits) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(p.Waits))[len(p.Waits)/2]
}

// Quick reports whether the guesses fitted the clues faster than a person is likely to manage.
func (p Pace) Quick() bool {
	return len(p.Waits) >= fewestWaits && p.Median() < quickPace && 100*p.Fitting >= fittingPercent*len(p.Waits)
}
