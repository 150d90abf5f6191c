package solver

import (
	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

// The limits of the search in a position that the book does not hold. Work is roughly in nanoseconds.
const (
	hintWidth = 12
	hintInner = 2
	hintLeast = 80
	hintScan  = 10_000_000
	hintWork  = 12_000_000
)

// Suggest returns the guess of the strategy Best, which always tells something
// new or wins. It returns "" once the code is broken.
func (s *Solver) Suggest(turns []game.Turn) game.Code {
	w := s.borrow()
	defer s.scratches.Put(w)
	set := s.fitting(w, turns)
	if len(set) == 0 || s.won(turns) {
		return ""
	}
	guess, _ := s.best(w, set)
	return s.space.Spell(guess)
}

// best returns the guess of the strategy Best, and the work that it took to find.
func (s *Solver) best(w *scratch, set []search.Code) (guess search.Code, work int) {
	if guess, ok := s.book.Guess(set); ok {
		return guess, 0
	}
	guess = w.planner.Choose(set, search.Effort{Width: hintWidth, Inner: hintInner, Least: hintLeast, Scan: hintScan, Work: hintWork})
	return guess, w.planner.Work
}
