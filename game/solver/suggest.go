package solver

import (
	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

// Suggest returns the guess of the strategy Best, which always tells something
// new or wins. In hard mode it fits every clue. It returns "" once the code is broken.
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
	if s.book != nil {
		if guess, ok := s.book.Guess(set); ok {
			return guess, 0
		}
	}
	guess = w.planner.Hint(set)
	return guess, w.planner.Work
}
