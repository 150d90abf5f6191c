package solver

import "mastermind/game/solver/internal/search"

// replay follows the codes that fit through a game, in its scratch's buffer.
type replay struct {
	*Solver
	w   *scratch
	set []search.Code

	// traits is all that the set's codes have between them. It is worked out only once a guess has told nothing:
	// a game can have a thousand of those, and each would cost a pass over a large set.
	traits search.Code
}

func (s *Solver) replay(w *scratch) replay { return replay{Solver: s, w: w, set: s.space.All} }

// sizes returns the sizes of the parts that a guess leaves, which last until the scratch is used again.
func (r *replay) sizes(guess search.Code) []int32 {
	switch {
	case len(r.set) == len(r.space.All):
		if opening, ok := r.openings[r.space.Pattern(guess)]; ok {
			return opening()
		}
		return nil // the rules do not allow this guess
	case r.ruledOut(guess):
		return []int32{int32(len(r.set))}
	}
	r.w.tally.Load(r.set)
	sizes, _ := r.w.tally.Split(guess)
	return sizes
}

// apply keeps the codes that fit a clue.
func (r *replay) apply(clue search.Clue) {
	if r.ruledOut(clue.Guess) && clue.Fits(r.set[0]) {
		return
	}
	before := len(r.set)
	r.set = clue.Filter(r.w.buffer, r.set)
	switch {
	case len(r.set) < before:
		r.traits = search.Code{}
	case r.traits == search.Code{}:
		r.traits = search.Traits(r.set)
	}
}

// ruledOut reports whether all of a guess's symbols are known to be absent.
func (r *replay) ruledOut(guess search.Code) bool {
	return r.traits != search.Code{} && !guess.Has(r.traits)
}
