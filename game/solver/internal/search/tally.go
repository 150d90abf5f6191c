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

// block is 64 codes turned on their side: word b holds bit b of each.
type block struct{ places, bag [64]uint64 }

// NewTally returns a tally with no set loaded.
func (s *Space) NewTally() *Tally { return &Tally{space: s} }

// Load chooses a set that one guess, or a few, will split.
func (t *Tally) Load(set []Code) {
	t.set, t.blocks = set, t.blocks[:0]
	t.classes = slices.Grow(t.classes[:0], len(set))[:len(set)]
}

// Slice chooses a set that many guesses will split.
func (t *Tally) Slice(set []Code) {
	t.Load(set)
	if len(set) < sliceFrom || t.space.Rules.Feedback == game.Marks {
		return
	}
	t.blocks = append(t.blocks, make([]block, (len(set)+63)/64)...)
	for i, code := range set {
		b, bit := &t.blocks[i/64], uint64(1)<<(i%64)
		for rest := code.places; rest != 0; rest &= rest - 1 {
			b.places[bits.TrailingZeros64(rest)] |= bit
		}
		for rest := code.bag; rest != 0; rest &= rest - 1 {
			b.bag[bits.TrailingZeros64(rest)] |= bit
		}
	}
}

// work is the cost of one Split, in units of roughly a nanosecond.
func (t *Tally) work() int {
	if len(t.blocks) > 0 {
		return 50 + 25*len(t.blocks)
	}
	return 30 + 6*len(t.set)
}

// Split returns the sizes of the parts that a guess leaves, some of which may
// be 0, and whether the guess is in the set. The sizes last until the next call.
func (t *Tally) Split(guess Code) (sizes []int32, wins bool) {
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

// splitBlocks compares the guess with 64 codes at a time. It is the solver's
// hot loop, and written out because the compiler does not unroll.
func (t *Tally) splitBlocks(guess Code) (sizes []int32, wins bool) {
	p, q := bitsOf(guess.places), bitsOf(guess.bag)
	n := (*[countClasses]int32)(t.sizes[:])
	*n = [countClasses]int32{}
	for i := range t.blocks {
		b := &t.blocks[i]
		ones, twos, fours := add(b.places[p[0]%64], b.places[p[1]%64], b.places[p[2]%64], b.places[p[3]%64], b.places[p[4]%64])
		e1, e2, e3, e4, e5 := ones&^(twos|fours), twos&^ones, twos&ones, fours&^ones, fours&ones
		e0 := ^(ones | twos | fours)
		ones, twos, fours = add(b.bag[q[0]%64], b.bag[q[1]%64], b.bag[q[2]%64], b.bag[q[3]%64], b.bag[q[4]%64])
		n[0] += count(^(ones | twos | fours))
		right := ones &^ (twos | fours)
		n[1] += count(right & e0)
		n[2] += count(right & e1)
		right = twos &^ ones
		n[3] += count(right & e0)
		n[4] += count(right & e1)
		n[5] += count(right & e2)
		right = twos & ones
		n[6] += count(right & e0)
		n[7] += count(right & e1)
		n[8] += count(right & e2)
		n[9] += count(right & e3)
		right = fours &^ ones
		n[10] += count(right & e0)
		n[11] += count(right & e1)
		n[12] += count(right & e2)
		n[13] += count(right & e3)
		n[14] += count(right & e4)
		if right = fours & ones; right != 0 {
			n[15] += count(right & e0)
			n[16] += count(right & e1)
			n[17] += count(right & e2)
			n[18] += count(right & e3)
			n[20] += count(e5) // class 19 would be one peg alone out of place
		}
	}
	n[0] -= int32(64*len(t.blocks) - len(t.set)) // the last block's padding matches nothing
	win := countClass(t.space.Rules.Length, t.space.Rules.Length)
	return n[:win], n[win] != 0
}

// bitsOf lists where a word's bits are, filled up with bit 63, which no code has.
func bitsOf(word uint64) (at [maxPegs]uint8) {
	for i := range at {
		at[i] = uint8(bits.TrailingZeros64(word | 1<<63))
		word &= word - 1
	}
	return at
}

// add sums five bits in each of 64 columns.
func add(a, b, c, d, e uint64) (ones, twos, fours uint64) {
	abc := a ^ b ^ c
	first, second := a&b|c&(a^b), d&e|abc&(d^e)
	return abc ^ d ^ e, first ^ second, first & second
}

func count(word uint64) int32 { return int32(bits.OnesCount64(word)) }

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

// crowds reports whether a guess is sure to leave a part of size codes or
// more. It stops at the first sign of one, and may miss one.
func (t *Tally) crowds(guess Code, size int) bool {
	const (
		counterBits = 3
		full        = 1 << (counterBits - 1)
		everyClass  = (1<<(counterBits*countClasses) - 1) / (1<<counterBits - 1)
	)
	if size > full || t.space.Rules.Feedback == game.Marks {
		return false
	}
	counters := everyClass * uint64(full-size)
	for _, code := range t.set {
		class := countClass(bits.OnesCount64(code.places&guess.places), bits.OnesCount64(code.bag&guess.bag))
		if counters += 1 << (uint(counterBits*class) % 64); counters&(everyClass*full) != 0 {
			return true
		}
	}
	return false
}
