// Package search splits sets of codes by guesses, and looks for the guesses
// that split them best. All of its arithmetic is on integers, so that it makes
// the same choices on every platform.
package search

import (
	"math/bits"
	"slices"
	"strings"

	"mastermind/game"
)

// MaxCodes is the most codes that a Space holds: six pegs of eight symbols.
const MaxCodes = 1 << 18

// Space is the codes of one rule set. It never changes.
type Space struct {
	layout
	Rules    game.Rules
	All      []Code // in the order of Rules.Codes
	Openings []Code // the lowest code of each Pattern

	blocks []block // All again, bit-sliced
	doubts []int64 // by size of part
}

// NewSpace packs the codes of a preset, or of a size of it that has up to MaxCodes.
func NewSpace(rules game.Rules) *Space {
	s := &Space{layout: newLayout(rules), Rules: rules}
	s.All = slices.AppendSeq(make([]Code, 0, rules.CodeCount()), s.everyCode)
	s.Openings = s.openings()
	s.blocks, s.doubts = appendBlocks(nil, s.All), doubts(len(s.All))
	return s
}

// Pack packs a code, and reports whether the rules allow it.
func (s *Space) Pack(code game.Code) (Code, bool) {
	if len(code) != s.Rules.Length {
		return Code{}, false
	}
	var c Code
	for peg := range len(code) {
		symbol := strings.IndexByte(s.Rules.Letters, code[peg])
		if symbol < 0 {
			return Code{}, false
		}
		c = s.with(c, peg, symbol)
	}
	return c, s.Rules.Repeats || c.bag <= s.firstLane()
}

// Spell is the reverse of Pack. Where order does not count, it gives the symbols in the order of the rules.
func (s *Space) Spell(c Code) game.Code {
	letters := make([]byte, 0, maxPegs)
	if s.ordered {
		for rest := c.places; rest != 0; rest &= rest - 1 {
			letters = append(letters, s.Rules.Letters[bits.TrailingZeros64(rest)%s.laneBits])
		}
		return game.Code(letters)
	}
	for symbol, letter := range []byte(s.Rules.Letters) {
		for times := 1; times <= maxPegs && c.Has(s.AtLeast(times, symbol)); times++ {
			letters = append(letters, letter)
		}
	}
	return game.Code(letters)
}
