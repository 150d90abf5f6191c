package search

import "math/big"

// Left estimates the guesses still needed, in thousandths, for each number of
// possible codes. Left[0] is 0, and it never falls.
type Left []int32

// Knots lists the numbers of codes at which Left is given, for a space of so
// many. They lie closer together where one code more matters most.
func Knots(codes int) []int {
	knots := []int{1, 2, 3, 4, 6, 8, 12, 16}
	for knots[len(knots)-1] < codes {
		knots = append(knots, 2*knots[len(knots)-1])
	}
	return knots
}

// NewLeft joins the values at the Knots with lines, on a logarithmic scale.
func NewLeft(codes int, values []int) Left {
	left, knots, logs := make(Left, codes+1), Knots(codes), logTable(codes)
	left[1] = int32(values[0])
	for k := 1; k < len(knots); k++ {
		from, to := log2(knots[k-1]), log2(knots[k])
		for n := knots[k-1] + 1; n <= min(knots[k], codes); n++ {
			left[n] = int32(int64(values[k-1]) + int64(values[k]-values[k-1])*(logs[n]-from)/(to-from))
		}
	}
	return left
}

// SmoothLeft is the Left of rules that have no book: 1 + (par − 1)·(log n ÷ log codes)^(7/8), with par in thousandths.
func SmoothLeft(codes, par int) Left {
	const pointBits = 20
	knots := Knots(codes)
	values := make([]int, len(knots))
	for k, n := range knots {
		share := log2(n) / (log2(codes) >> pointBits)
		// The power 7/8 is the product of a square root, its square root, and that one's.
		power, root := int64(1)<<pointBits, share
		for range 3 {
			root = new(big.Int).Sqrt(big.NewInt(root << pointBits)).Int64()
			power = power * root >> pointBits
		}
		values[k] = 1000 + int(int64(par-1000)*power>>pointBits)
	}
	return NewLeft(codes, values)
}

// Sum is the estimate after a split, summed over every code of every part.
func (l Left) Sum(sizes []int32) (sum int64) {
	for _, size := range sizes {
		sum += int64(size) * int64(l[size])
	}
	return sum
}
