package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"mastermind/game"
)

// Strength is how well the solver plays a game of its own. Its values are stored, and never change.
type Strength uint8

// The strengths.
const (
	Novice  Strength = 1 // overlooks most clues, as people do
	Careful Strength = 2 // takes any code that fits
	Coach   Strength = 3 // takes what Suggest gives
)

// People heed a recent clue no more often than an old one, and so does the novice: each with a chance of the bits of
// the number of codes, out of heedOutOf. That makes about one guess in six fit all the clues, as theirs do.
const heedOutOf = 42

// Choose returns the next guess of a player of some strength, in a game that is not over. It never repeats one.
func (s *Solver) Choose(strength Strength, turns []game.Turn, random *rand.Rand) game.Code {
	if strength == Coach {
		return s.Suggest(turns)
	}
	heeded := turns
	if strength == Novice {
		heed := bits.Len(uint(len(s.space.All) - 1))
		heeded = slices.DeleteFunc(slices.Clone(turns), func(game.Turn) bool { return random.IntN(heedOutOf) >= heed })
	}
	w := s.borrow()
	defer s.scratches.Put(w)
	rules, set := s.space.Rules, s.fitting(w, heeded)
	for { // the secret is in the set, and has not been tried
		guess := s.space.Spell(set[random.IntN(len(set))])
		if !slices.ContainsFunc(turns, func(turn game.Turn) bool { return rules.Wins(rules.Score(turn.Guess, guess)) }) {
			return guess
		}
	}
}
