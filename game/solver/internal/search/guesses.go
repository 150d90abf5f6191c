package search

import (
	"iter"
	"math/bits"

	"mastermind/game"
)

// guesses yields, lowest first, the guesses worth trying against a set. Of
// those that differ only in symbols which the set treats alike, it yields the lowest.
func (s *Space) guesses(set []Code) iter.Seq[Code] {
	return func(yield func(Code) bool) {
		w := walk{rules: s.Rules, yield: yield}
		w.group(set)
		w.extend(Code{}, 0, w.first)
	}
}

// walk builds guesses peg by peg. Twins are symbols that the set treats alike. A symbol may be used only after
// its lower twin has been, which skips guesses that merely swap twins.
type walk struct {
	rules game.Rules
	yield func(Code) bool
	first uint64           // the symbols that have no lower twin
	opens [laneBits]uint64 // each symbol's next twin
}

func (w *walk) group(set []Code) {
	var alive uint64
	for _, code := range set {
		alive |= code.bag
	}
	whole := fingerprint(set)
	var last []int // the highest symbol of each group so far
symbols:
	for symbol := range len(w.rules.Letters) {
		for i, twin := range last {
			if swapped(set, twin, symbol) != whole {
				continue
			}
			// Where it may be repeated, one absent symbol stands for them all.
			if alive>>symbol&1 != 0 || !w.rules.Repeats {
				w.opens[twin], last[i] = 1<<symbol, symbol
			}
			continue symbols
		}
		w.first |= 1 << symbol
		last = append(last, symbol)
	}
}

// swapped is the fingerprint of a set in which two symbols have changed places.
func swapped(set []Code, a, b int) (sum uint64) {
	for _, code := range set {
		differ := (code.places>>a ^ code.places>>b) & everyLane
		sum += mix(code.places ^ differ<<a ^ differ<<b)
	}
	return sum
}

func (w *walk) extend(prefix Code, peg int, open uint64) bool {
	for rest := open; rest != 0; rest &= rest - 1 {
		symbol := bits.TrailingZeros64(rest)
		code, next := prefix.with(peg, symbol), open|w.opens[symbol]
		switch {
		case w.rules.Feedback == game.Presence:
			code.places = code.bag
			next &^= 2<<symbol - 1
		case !w.rules.Repeats:
			next &^= 1 << symbol
		}
		if peg == w.rules.Length-1 {
			if !w.yield(code) {
				return false
			}
		} else if !w.extend(code, peg+1, next) {
			return false
		}
	}
	return true
}
