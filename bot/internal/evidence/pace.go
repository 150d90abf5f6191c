package evidence

import (
	"slices"
	"time"
)

const (
	// quickPace is less than it takes to read a clue, think, and tap or type a code. It is a judgement, not a measurement.
	quickPace = 4 * time.Second
	// fewestWaits keeps a few prepared openings from making a player quick.
	fewestWaits = 8
)

// Pace is the times that a player took from seeing a clue to guessing again. It is evidence of its own: a program
// that plays any fitting code shows only here, and a person who copies a solver's moves does not show here at all.
type Pace []time.Duration

// Median is 0 if there are no times.
func (p Pace) Median() time.Duration {
	if len(p) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(p))[len(p)/2]
}

// Quick reports whether most guesses came faster than a person is likely to play.
func (p Pace) Quick() bool { return len(p) >= fewestWaits && p.Median() < quickPace }
