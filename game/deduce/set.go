package deduce

import (
	"iter"
	"math/bits"
)

// The largest rules that a set can describe.
const (
	maxLength  = 6
	maxSymbols = 12
)

// A claim is true or false of the secret: that it has a symbol at least so
// many times, or that it has a symbol in a certain spot.
type claim uint8

// Each symbol has a lane of 16 claims: first its copies, then its spots.
const (
	laneWidth = 16
	firstSpot = 8
	copyLane  = 1<<maxLength - 1
	spotLane  = copyLane << firstSpot
)

func atLeast(symbol, times int) claim { return claim(symbol*laneWidth + times - 1) }
func at(symbol, spot int) claim       { return claim(symbol*laneWidth + firstSpot + spot) }

func (c claim) symbol() int  { return int(c / laneWidth) }
func (c claim) isSpot() bool { return c%laneWidth >= firstSpot }
func (c claim) spot() int    { return int(c%laneWidth) - firstSpot }
func (c claim) times() int   { return int(c%laneWidth) + 1 }
func (c claim) alone() set   { return inLane(c.symbol(), 1<<(c%laneWidth)) }

// set has a bit for each claim. It is no array, so that it can stay in registers.
type set struct{ a, b, c uint64 }

func inLane(symbol int, lane uint16) set {
	word := uint64(lane) << (symbol & 3 * laneWidth)
	switch symbol >> 2 {
	case 0:
		return set{a: word}
	case 1:
		return set{b: word}
	}
	return set{c: word}
}

func inEveryLane(lane uint16) set {
	word := uint64(lane) * 0x0001_0001_0001_0001
	return set{word, word, word}
}

func copiesOf(symbol int) set { return inLane(symbol, copyLane) }
func spotsOf(symbol int) set  { return inLane(symbol, spotLane) }
func inSpot(spot int) set     { return inEveryLane(1 << (firstSpot + spot)) }

// copiesUpTo holds the claims that follow from having a symbol so many times.
func copiesUpTo(symbol, times int) set { return inLane(symbol, 1<<times-1) }

func (s set) and(t set) set    { return set{s.a & t.a, s.b & t.b, s.c & t.c} }
func (s set) or(t set) set     { return set{s.a | t.a, s.b | t.b, s.c | t.c} }
func (s set) except(t set) set { return set{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c} }
func (s set) empty() bool      { return s.a|s.b|s.c == 0 }
func (s set) meets(t set) bool { return !s.and(t).empty() }
func (s set) has(c claim) bool { return s.meets(c.alone()) }
func (s set) copies() set      { return s.and(inEveryLane(copyLane)) }
func (s set) spots() set       { return s.and(inEveryLane(spotLane)) }

func (s set) size() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c)
}

// first returns the lowest claim of a set that is not empty.
func (s set) first() claim {
	switch {
	case s.a != 0:
		return claim(bits.TrailingZeros64(s.a))
	case s.b != 0:
		return claim(64 + bits.TrailingZeros64(s.b))
	}
	return claim(128 + bits.TrailingZeros64(s.c))
}

func (s set) all() iter.Seq[claim] {
	return func(yield func(claim) bool) {
		for rest := s; !rest.empty(); {
			c := rest.first()
			if !yield(c) {
				return
			}
			rest = rest.except(c.alone())
		}
	}
}
