package solver

import (
	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

const (
	// soundSample is how many of the fitting codes a guess that does not fit is compared with.
	soundSample = 8
	// quickCodes is the most codes that rules can have for a search to be quick enough, while a game's end waits for it.
	quickCodes = 500
)

// Sound reports for each turn whether its guess made use of the clues before it: it fitted them all, it was a better
// question than the codes that did, on average, or it is known to be the coach's. The clue that came plays no part.
func (s *Solver) Sound(turns []game.Turn) []bool {
	w := s.borrow()
	defer s.scratches.Put(w)
	sound, set := make([]bool, len(turns)), s.space.All
	for i, turn := range turns {
		clue := s.space.Clue(turn)
		sound[i] = s.space.Rules.Fits(turn.Guess, turns[:i]) || s.goodTest(w, set, clue.Guess) || s.quicklyBest(w, set, clue.Guess)
		set = clue.Filter(w.buffer, set)
	}
	return sound
}

// quicklyBest reports whether a guess is the coach's, in small rules. Those include the ones where order does not
// count, in which goodTest most often underrates it.
func (s *Solver) quicklyBest(w *scratch, set []search.Code, guess search.Code) bool {
	if len(set) <= 2 || len(s.space.All) > quickCodes {
		return false
	}
	best, _ := s.best(w, set)
	return guess == best
}

// goodTest reports whether a guess leaves fewer guesses to come than an evenly spaced sample of the set does.
func (s *Solver) goodTest(w *scratch, set []search.Code, guess search.Code) bool {
	if len(set) < 2 {
		return false
	}
	if s.book != nil { // it looks further ahead than the estimate below
		if best, ok := s.book.Guess(set); ok && best == guess {
			return true
		}
	}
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
