package search

import "math/bits"

// Measure is the cost of a split, as Tally.Split returns it. Lower is better.
type Measure func(sizes []int32, wins bool) int64

// worstCase is Knuth's measure: the size of the largest part.
func worstCase(sizes []int32, _ bool) int64 {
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

// Doubt is the measure that the planner ranks guesses by, and skill is judged
// by: entropy, with a bonus for each part and a double one for the chance to
// win. A part of n codes counts n·log2(n) + 2n − 1, in 1024ths.
func (s *Space) Doubt(sizes []int32) (doubt int64) {
	for _, size := range sizes {
		doubt += s.doubts[size]
	}
	return doubt
}

func doubts(limit int) []int64 {
	doubts := logTable(limit)
	for n := 1; n <= limit; n++ {
		doubts[n] = int64(n)*doubts[n]>>(logBits-10) + int64(2*n-1)<<10
	}
	return doubts
}

const logBits = 40

// logTable lists log2 up to a limit. Most entries follow from earlier ones, which is far quicker.
func logTable(limit int) []int64 {
	const nearlyStraight = 1 << 15 // from here on, the mean of two neighbours is right to 30 bits
	logs := make([]int64, limit+1)
	for n := 2; n <= limit; n++ {
		if n%2 == 0 || n > nearlyStraight {
			logs[n] = (logs[n/2]+logs[(n+1)/2])/2 + 1<<logBits
		} else {
			logs[n] = log2(n)
		}
	}
	return logs
}

// log2 is the binary logarithm, with logBits bits after the point.
func log2(n int) int64 {
	whole := bits.Len(uint(n)) - 1
	log, x := int64(whole), uint64(n)<<(63-whole)
	for range logBits {
		// Squaring doubles the logarithm, which brings its next bit before the point.
		x, _ = bits.Mul64(x, x)
		bit := x >> 63
		log, x = log<<1|int64(bit), x<<(1-bit)
	}
	return log
}
