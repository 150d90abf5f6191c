package search

import (
	"iter"
	"math/bits"
	"slices"
)

// guesses yields, lowest first, the guesses worth trying against a set. Of
// those that differ only in symbols which the set treats alike, it yields the lowest.
// In hard mode they are the set's own codes, since those are the ones that fit the clues.
func (s *Space) guesses(set []Code) iter.Seq[Code] {
	switch {
	case len(set) == len(s.All):
		return slices.Values(s.Openings)
	case s.Rules.Hard:
		return slices.Values(set)
	}
	return func(yield func(Code) bool) {
		w := walk{Space: s, yield: yield}
		w.group(set)
		w.extend(Code{}, 0, w.first)
	}
}

func (s *Space) everyCode(yield func(Code) bool) {
	w := walk{Space: s, yield: yield}
	w.extend(Code{}, 0, 1<<len(s.Rules.Letters)-1)
}

func (s *Space) openings() (openings []Code) {
	seen := map[Pattern]bool{}
	w := walk{Space: s, yield: func(code Code) bool {
		if pattern := s.Pattern(code); !seen[pattern] {
			seen[pattern], openings = true, append(openings, code)
		}
		return true
	}}
	// Before the first clue, all symbols are twins.
	for symbol := range len(s.Rules.Letters) - 1 {
		w.opens[symbol] = 2 << symbol
	}
	w.extend(Code{}, 0, 1)
	return openings
}

// walk builds guesses peg by peg. Twins are symbols that the set treats alike. A symbol may be used only after
// its lower twin has been, which skips guesses that merely swap twins.
type walk struct {
	*Space
	yield func(Code) bool
	first uint64             // the symbols that have no lower twin
	opens [maxSymbols]uint64 // each symbol's next twin
}

func (w *walk) group(set []Code) {
	var alive uint64
	for _, code := range set {
		alive |= code.bag
	}
	whole := w.fingerprint(set)
	var last []int // the highest symbol of each group so far
symbols:
	for symbol := range len(w.Rules.Letters) {
		for i, twin := range last {
			if w.swapped(set, twin, symbol) != whole {
				continue
			}
			// Where it may be repeated, one absent symbol stands for them all.
			if alive>>symbol&1 != 0 || !w.Rules.Repeats {
				w.opens[twin], last[i] = 1<<symbol, symbol
			}
			continue symbols
		}
		w.first |= 1 << symbol
		last = append(last, symbol)
	}
}

// swapped is the fingerprint of a set in which two symbols have changed places.
func (l *layout) swapped(set []Code, a, b int) (sum uint64) {
	for _, code := range set {
		word := l.identity(code)
		differ := (word>>a ^ word>>b) & l.everyLane
		sum += mix(word ^ differ<<a ^ differ<<b)
	}
	return sum
}

func (w *walk) extend(prefix Code, peg int, open uint64) bool {
	for rest := open; rest != 0; rest &= rest - 1 {
		symbol := bits.TrailingZeros64(rest)
		code := w.with(prefix, peg, symbol)
		if peg == w.Rules.Length-1 {
			if !w.yield(code) {
				return false
			}
			continue
		}
		next := open | w.opens[symbol]
		if !w.ordered {
			next &^= 1<<symbol - 1
		}
		if !w.Rules.Repeats {
			next &^= 1 << symbol
		}
		if !w.extend(code, peg+1, next) {
			return false
		}
	}
	return true
}
