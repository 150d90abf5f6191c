package search

import (
	"math/bits"

	"mastermind/game"
)

const (
	maxPegs    = 6
	maxSymbols = 12
	codeBits   = 60 // of each word of a Code
)

// Code is a code packed into lanes, with one bit for each symbol. Counting the bits that two codes share gives
// their clue.
type Code struct {
	// Lane p holds the symbol on peg p. Where order does not count, this holds only what the bag has no room for:
	// a symbol that occurs six times.
	places uint64
	// Lane k holds the symbols that occur more than k times.
	bag uint64
}

// layout is how the codes of one rule set are packed: in five lanes of 12 bits, or for six pegs in order,
// in six lanes of 10. More symbols than that would give more than MaxCodes codes.
type layout struct {
	ordered   bool
	laneBits  int
	everyLane uint64 // the lowest bit of each lane
	gather    uint64 // multiplying by it moves those bits side by side into the word's top maxPegs
}

func newLayout(rules game.Rules) layout {
	l := layout{ordered: rules.Feedback != game.Presence, laneBits: maxSymbols}
	if l.ordered && rules.Length == maxPegs {
		l.laneBits = codeBits / maxPegs
	}
	for lane := range codeBits / l.laneBits {
		l.everyLane |= 1 << (lane * l.laneBits)
		l.gather |= 1 << (64 - maxPegs + lane - lane*l.laneBits)
	}
	return l
}

func (l *layout) firstLane() uint64 { return 1<<l.laneBits - 1 }

// with adds a symbol on a peg to a code.
func (l *layout) with(c Code, peg, symbol int) Code {
	free := l.everyLane << (symbol & 63) &^ c.bag
	switch {
	case l.ordered:
		c.places |= 1 << ((peg*l.laneBits + symbol) & 63)
	case free == 0:
		c.places = 1 << symbol
	}
	c.bag |= free & -free
	return c
}

// AtLeast is the trait of having a symbol so many times or more.
func (l *layout) AtLeast(times, symbol int) Code {
	if times*l.laneBits > codeBits {
		return Code{places: 1 << symbol}
	}
	return Code{bag: 1 << ((times-1)*l.laneBits + symbol)}
}

// Has reports whether the code has a trait.
func (c Code) Has(trait Code) bool { return c.places&trait.places|c.bag&trait.bag != 0 }

// Traits returns the trait of sharing anything with a code of set.
func Traits(set []Code) (traits Code) {
	for _, c := range set {
		traits = Code{traits.places | c.places, traits.bag | c.bag}
	}
	return traits
}

// Pattern is how many symbols a code has once or more, twice or more, and so
// on. First guesses of one pattern are equally good.
type Pattern [maxPegs]uint8

// Pattern returns a code's pattern.
func (l *layout) Pattern(c Code) (pattern Pattern) {
	for k := range pattern {
		pattern[k] = uint8(bits.OnesCount64(c.bag >> (k * l.laneBits) & l.firstLane()))
	}
	return pattern
}

// identity is a word that differs from code to code.
func (l *layout) identity(c Code) uint64 {
	if l.ordered {
		return c.places
	}
	return c.bag
}

// fingerprint names a set whatever its order. Among a million sets, the chance
// that two share a name is below one in ten million.
func (l *layout) fingerprint(set []Code) (sum uint64) {
	for _, c := range set {
		sum += mix(l.identity(c))
	}
	return sum
}

// mix is the finalizer of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
