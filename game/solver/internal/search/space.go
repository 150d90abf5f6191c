// Package search splits sets of codes by guesses, and looks for the guesses
// that split them best. All of its arithmetic is on integers, so that it makes
// the same choices on every platform.
package search

import (
	"math/bits"
	"strings"

	"mastermind/game"
)

const (
	maxPegs  = 5
	laneBits = 12 // one for each symbol
	lane     = 1<<laneBits - 1
	// everyLane is the lowest bit of each lane.
	everyLane = 1 | 1<<laneBits | 1<<(2*laneBits) | 1<<(3*laneBits) | 1<<(4*laneBits)
)

// Code is a code packed into lanes of 12 bits, one bit for each symbol. Counting the bits that two codes share
// gives their clue.
type Code struct {
	// Lane p holds the symbol on peg p. Where order does not count, every right
	// symbol is as good as in place, and this is a copy of bag.
	places uint64
	// Lane k holds the symbols that occur more than k times.
	bag uint64
}

// At is the trait of having a symbol on a peg.
func At(peg, symbol int) Code { return Code{places: 1 << (peg*laneBits + symbol)} }

// AtLeast is the trait of having a symbol so many times or more.
func AtLeast(times, symbol int) Code { return Code{bag: 1 << ((times-1)*laneBits + symbol)} }

// AnyOf is the trait of having one of some symbols, given as a bit for each.
func AnyOf(symbols uint64) Code { return Code{bag: symbols} }

// Has reports whether the code has a trait.
func (c Code) Has(trait Code) bool { return c.places&trait.places|c.bag&trait.bag != 0 }

// Pattern is how many symbols a code has once or more, twice or more, and so
// on. First guesses of one pattern are equally good.
type Pattern [maxPegs]uint8

// Pattern returns the code's pattern.
func (c Code) Pattern() (pattern Pattern) {
	for k := range pattern {
		pattern[k] = uint8(bits.OnesCount64(c.bag >> (k * laneBits) & lane))
	}
	return pattern
}

func (c Code) with(peg, symbol int) Code {
	free := everyLane << symbol &^ c.bag
	return Code{c.places | 1<<(peg*laneBits+symbol), c.bag | free&-free}
}

// Space is the codes of one rule set. It never changes.
type Space struct {
	Rules game.Rules
	All   []Code // in the order of Rules.Codes

	blocks []block // All again, bit-sliced
	doubts []int32 // by size of part
}

// NewSpace packs the codes of one of the presets.
func NewSpace(rules game.Rules) *Space {
	s := &Space{Rules: rules}
	codes := rules.Codes()
	s.All = make([]Code, len(codes))
	for i, code := range codes {
		s.All[i], _ = s.Pack(code)
	}
	s.blocks, s.doubts = appendBlocks(nil, s.All), doubts(len(codes))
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
		c = c.with(peg, symbol)
	}
	if s.Rules.Feedback == game.Presence {
		c.places = c.bag
	}
	return c, s.Rules.Repeats || c.bag <= lane
}

// Spell is the reverse of Pack.
func (s *Space) Spell(c Code) game.Code {
	letters := make([]byte, 0, maxPegs)
	for rest := c.places; rest != 0; rest &= rest - 1 {
		letters = append(letters, s.Rules.Letters[bits.TrailingZeros64(rest)%laneBits])
	}
	return game.Code(letters)
}

// fingerprint names a set whatever its order. Among a million sets, the chance
// that two share a name is below one in ten million.
func fingerprint(set []Code) (sum uint64) {
	for _, c := range set {
		sum += mix(c.places)
	}
	return sum
}

// mix is the finalizer of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
