package solver

import (
	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

// soundSample is how many of the fitting codes a guess that does not fit is compared with.
const soundSample = 8

// Sound reports for each turn whether its guess made use of the clues before it: it fitted them all, or it was a
// better question than the codes that did, on average. The clue that came plays no part. It does no search.
func (s *Solver) Sound(turns []game.Turn) []bool {
	w := s.borrow()
	defer s.scratches.Put(w)
	sound, set := make([]bool, len(turns)), s.space.All
	for i, turn := range turns {
		clue := s.space.Clue(turn)
		sound[i] = s.space.Rules.Fits(turn.Guess, turns[:i]) || len(set) > 1 && s.beatsFitting(w, set, clue.Guess)
		set = clue.Filter(w.buffer, set)
	}
	return sound
}

// beatsFitting reports whether a guess leaves fewer guesses to come than an evenly spaced sample of the set does.
func (s *Solver) beatsFitting(w *scratch, set []search.Code, guess search.Code) bool {
	w.tally.Load(set)
	left := func(code search.Code) int64 {
		sizes, _ := w.tally.Split(code)
		return s.left.Sum(sizes)
	}
	sample := min(len(set), soundSample)
	var sum int64
	for i := range sample {
		sum += left(set[(2*i+1)*len(set)/(2*sample)])
	}
	return left(guess)*int64(sample) <= sum
}
