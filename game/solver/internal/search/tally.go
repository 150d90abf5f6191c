package search

import (
	"math/bits"
	"slices"

	"mastermind/game"
)

// sliceFrom is the size of set from which bit-slicing beats comparing code by code.
const sliceFrom = 10

// Tally counts how guesses split one set. It keeps its buffers from set to
// set, and is not safe for concurrent use.
type Tally struct {
	space   *Space
	set     []Code
	blocks  []block // the set again, if it is bit-sliced
	classes []uint16
	counts  [markClasses]int32 // all zero between calls
	sizes   [markClasses]int32
}

// NewTally returns a tally with no set loaded.
func (s *Space) NewTally() *Tally { return &Tally{space: s} }

// Load sets the codes to split. It suits one guess, or a few.
func (t *Tally) Load(set []Code) {
	t.set, t.blocks = set, t.blocks[:0]
	t.classes = slices.Grow(t.classes[:0], len(set))[:len(set)]
}

// LoadSliced is Load for many guesses: it takes longer, and makes each Split faster.
func (t *Tally) LoadSliced(set []Code) {
	t.Load(set)
	if len(set) >= sliceFrom && t.space.Rules.Feedback != game.Marks {
		t.blocks = appendBlocks(t.blocks, set)
	}
}

// work is the cost of one Split, in units of roughly a nanosecond.
func (t *Tally) work() int {
	if len(t.blocks) > 0 && t.space.Rules.Length == maxPegs {
		return 60 + 70*len(t.blocks)
	}
	if len(t.blocks) > 0 {
		return 50 + 25*len(t.blocks)
	}
	return 30 + 7*len(t.set)
}

// Split returns the sizes of the parts that a guess leaves, some of which may
// be 0, and whether the guess is in the set. The sizes last until the next call.
func (t *Tally) Split(guess Code) (sizes []int32, wins bool) {
	if len(t.blocks) > 0 && t.space.Rules.Length == maxPegs {
		return t.splitSixPegs(guess)
	}
	if len(t.blocks) > 0 {
		return t.splitBlocks(guess)
	}
	win := t.space.classify(t.classes, t.set, guess)
	seen := 0
	for _, class := range t.classes {
		count := &t.counts[class%markClasses]
		t.sizes[seen] = int32(class)
		seen += oneIf(*count == 0)
		*count++
	}
	wins, t.counts[win] = t.counts[win] != 0, 0
	sizes = t.sizes[:seen]
	for i, class := range sizes {
		sizes[i], t.counts[class] = t.counts[class], 0
	}
	return sizes, wins
}

// Perfect returns the lowest code of set that tells all the others apart. No guess does better.
func (t *Tally) Perfect(set []Code) (Code, bool) {
	if len(set) <= 2 {
		return set[0], true
	}
	if len(set) > t.space.answers() {
		return Code{}, false
	}
	t.Load(set)
	for _, guess := range set {
		if sizes, _ := t.Split(guess); len(sizes) == len(set) {
			return guess, true
		}
	}
	return Code{}, false
}

// answers is at least the number of answers that one guess can get, the win included.
func (s *Space) answers() int {
	pegs := s.Rules.Length
	switch s.Rules.Feedback {
	case game.Presence:
		return pegs + 1
	case game.Counts:
		return countClass(pegs, pegs)
	default:
		answers := 1
		for range pegs {
			answers *= 3
		}
		return answers - pegs
	}
}

// leavesPartOf reports whether a guess is sure to leave a part of size codes or
// more. It stops at the first sign of one, and may miss one.
func (t *Tally) leavesPartOf(guess Code, size int) bool {
	const (
		counterBits = 3
		full        = 1 << (counterBits - 1)
		classes     = 64 / counterBits // enough for five pegs
		everyClass  = (1<<(counterBits*classes) - 1) / (1<<counterBits - 1)
	)
	if size > full || t.space.Rules.Length == maxPegs || t.space.Rules.Feedback == game.Marks {
		return false
	}
	counters := everyClass * uint64(full-size)
	for _, code := range t.set {
		class := countClass(bits.OnesCount64(code.places&guess.places), bits.OnesCount64(code.bag&guess.bag))
		counters += 1 << (uint(counterBits*class) % 64)
		if counters&(everyClass*full) != 0 {
			return true
		}
	}
	return false
}
