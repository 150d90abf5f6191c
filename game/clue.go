package game

import "slices"

// Mark is the verdict on one peg of a guess.
type Mark uint8

// The marks.
const (
	Empty Mark = iota // not in the code, or not that often
	White             // in the code, elsewhere
	Black             // in place
)

// Clue is the answer to a guess. It holds only what the rules' Feedback tells,
// so two clues are equal exactly when a player cannot tell them apart.
type Clue struct {
	Right int // symbols that are in the code, wherever they stand
	Exact int // those of Right that are in place; 0 under Presence

	black, white uint8 // a bit for each peg, under Marks
}

// Mark returns the verdict on a peg, counted from 0. It is Empty unless the feedback is Marks.
func (c Clue) Mark(peg int) Mark {
	switch {
	case c.black>>peg&1 != 0:
		return Black
	case c.white>>peg&1 != 0:
		return White
	}
	return Empty
}

// Fits reports whether a code could be the secret, by the clues of some turns.
func (r Rules) Fits(code Code, turns []Turn) bool {
	return !slices.ContainsFunc(turns, func(turn Turn) bool { return r.Score(code, turn.Guess) != turn.Clue })
}

// Score answers a guess. Both codes must have the rules' length.
func (r Rules) Score(secret, guess Code) Clue {
	var clue Clue
	for peg := range r.Length {
		if secret[peg] == guess[peg] {
			clue.black |= 1 << peg
			clue.Exact++
		}
	}
	// Exact pegs are matched first, then whites go to the leftmost pegs.
	matched := clue.black
	clue.Right = clue.Exact
	for peg := range r.Length {
		if clue.black>>peg&1 != 0 {
			continue
		}
		for place := range r.Length {
			if matched>>place&1 == 0 && secret[place] == guess[peg] {
				matched |= 1 << place
				clue.white |= 1 << peg
				clue.Right++
				break
			}
		}
	}
	switch r.Feedback {
	case Presence:
		return Clue{Right: clue.Right}
	case Counts:
		return Clue{Right: clue.Right, Exact: clue.Exact}
	default:
		return clue
	}
}

// Wins reports whether a clue says that the code is broken.
func (r Rules) Wins(clue Clue) bool {
	if r.Feedback == Presence {
		return clue.Right == r.Length
	}
	return clue.Exact == r.Length
}
