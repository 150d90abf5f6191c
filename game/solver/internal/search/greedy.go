package search

import (
	"math"
	"math/bits"
)

// Measure is the cost of a split, as Tally.Split returns it. Lower is better.
type Measure func(sizes []int32, wins bool) int64

// WorstCase is Knuth's measure: the size of the largest part.
func WorstCase(sizes []int32, _ bool) int64 {
	worst := int32(1)
	for _, size := range sizes {
		worst = max(worst, size)
	}
	return int64(worst)
}

// MostParts prefers the guess with the most possible answers.
func MostParts(sizes []int32, wins bool) int64 {
	parts := oneIf(wins)
	for _, size := range sizes {
		parts += oneIf(size != 0)
	}
	return -int64(parts)
}

// Entropy returns the measure that prefers the most informative guess, for sets of up to limit codes.
func Entropy(limit int) Measure {
	// A product's logarithm is the sum of its factors', unrounded, so that equal entropies tie exactly.
	logs := make([]int64, limit+1)
	for prime := 2; prime <= limit; prime++ {
		if logs[prime] != 0 {
			continue
		}
		log := log2(prime)
		for power := int64(prime); power <= int64(limit); power *= int64(prime) {
			for n := power; n <= int64(limit); n += power {
				logs[n] += log
			}
		}
	}
	return func(sizes []int32, _ bool) (cost int64) {
		for _, size := range sizes {
			cost += int64(size) * logs[size]
		}
		return cost
	}
}

// log2 is the binary logarithm, with 40 bits after the point.
func log2(n int) int64 {
	whole := bits.Len(uint(n)) - 1
	log, x := int64(whole), uint64(n)<<(63-whole)
	for range 40 {
		// Squaring doubles the logarithm, which brings its next bit before the point.
		x, _ = bits.Mul64(x, x)
		bit := x >> 63
		log, x = log<<1|int64(bit), x<<(1-bit)
	}
	return log
}

// Greedy returns the guess whose split of set costs least. Ties go to a code
// of the set, then to the lowest code.
func (t *Tally) Greedy(set []Code, measure Measure) Code {
	if guess, ok := t.Perfect(set); ok {
		return guess
	}
	t.Slice(set)
	// The search can stop at a guess that tells all codes apart, because Perfect has ruled out a tie.
	ideal := int64(math.MinInt64)
	if len(set) <= t.space.answers() {
		apart := make([]int32, len(set))
		for i := range apart {
			apart[i] = 1
		}
		ideal = 2*measure(apart, false) + 1
	}
	var best Code
	least := int64(math.MaxInt64)
	for guess := range t.space.guesses(set) {
		sizes, wins := t.Split(guess)
		if cost := 2*measure(sizes, wins) + int64(oneIf(!wins)); cost < least {
			if best, least = guess, cost; cost == ideal {
				break
			}
		}
	}
	return best
}
