package main

import (
	"math"

	"mastermind/game"
	"mastermind/game/solver/internal/model"
	"mastermind/game/solver/internal/search"
)

const (
	calibrationGames = 40_000
	calibrationSeed  = 1
	// stiffness penalizes bends, which keeps the curve straight where the games give little data.
	stiffness = 0.02
	// leastRise keeps a smaller part luckier than a larger one.
	leastRise = 0.02
	// smoothPower bends the logarithm a little, as the last few codes are the slowest to tell apart.
	smoothPower = 0.88
)

// calibrate returns the values of Left at the knots, halfway between two
// curves. The fitted one varies least for careful play, but is so flat that a
// careless guess often goes unpunished. The smooth one tells players apart
// better, and varies more.
func calibrate(space *search.Space) []int {
	knots := search.Knots(len(space.All))
	fitted, guesses := fit(space, knots)
	values := make([]int, len(knots))
	for k, n := range knots {
		smooth := 1 + (guesses-1)*math.Pow(span(1, n)/span(1, len(space.All)), smoothPower)
		values[k] = int(math.Round(1000 * (fitted[k] + smooth) / 2))
	}
	return values
}

// fit returns the values that make a careful player's adjusted score vary
// least, and that player's mean. The score is linear in the values, so this is least squares.
func fit(space *search.Space, knots []int) (values []float64, guesses float64) {
	player, sampler := model.NewPlayer(space, calibrationSeed), newSampler(space, knots)
	// A sample is a game's luck per unit of each knot's value, then its number of guesses.
	moments := newMoments(len(knots) + 1)
	for range calibrationGames {
		moments.add(sampler.sample(player.Play(model.Careful)))
	}
	form := moments.covariance()
	for k := 1; k+1 < len(knots); k++ {
		below, above := 1/span(knots[k-1], knots[k]), 1/span(knots[k], knots[k+1])
		bend := []float64{below, -below - above, above}
		for i, a := range bend {
			for j, b := range bend {
				form[k-1+i][k-1+j] += stiffness * a * b
			}
		}
	}
	return minimize(form), moments.sums[len(knots)] / moments.count
}

func span(from, to int) float64 { return math.Log2(float64(to) / float64(from)) }

// minimize finds the rising x for which the quadratic form of (x, 1) is least,
// by adjusting one rise at a time. One code takes 1 guess and two take 1.5.
func minimize(form [][]float64) []float64 {
	n := len(form) - 1
	x := make([]float64, n+1)
	for k := range n {
		x[k] = 1 + 0.5*float64(k)
	}
	x[n] = 1
	const sweeps = 20_000
	for range sweeps {
		for k := 2; k < n; k++ {
			var slope, curve float64
			for i := k; i < n; i++ {
				for j, weight := range form[i] {
					slope += weight * x[j]
					if j >= k && j < n {
						curve += weight
					}
				}
			}
			step := max(-slope/curve, x[k-1]+leastRise-x[k])
			for i := k; i < n; i++ {
				x[i] += step
			}
		}
	}
	return x[:n]
}

type sampler struct {
	space    *search.Space
	tally    *search.Tally
	opening  *search.Tally
	buffer   []search.Code
	knots    int
	below    []int     // for each size, the knot at or below it
	fraction []float64 // and how far it is on the way to the next
}

func newSampler(space *search.Space, knots []int) *sampler {
	n := len(space.All)
	s := &sampler{
		space: space, tally: space.NewTally(), opening: space.NewTally(), buffer: make([]search.Code, n),
		knots: len(knots), below: make([]int, n+1), fraction: make([]float64, n+1),
	}
	s.opening.LoadSliced(space.All)
	for k := range len(knots) - 1 {
		for size := knots[k]; size <= min(knots[k+1], n); size++ {
			s.below[size], s.fraction[size] = k, span(knots[k], size)/span(knots[k], knots[k+1])
		}
	}
	return s
}

func (s *sampler) sample(turns []game.Turn) []float64 {
	sample := make([]float64, s.knots+1)
	weigh := func(size int, weight float64) {
		sample[s.below[size]] += weight * (1 - s.fraction[size])
		sample[s.below[size]+1] += weight * s.fraction[size]
	}
	set, tally := s.space.All, s.opening
	for _, turn := range turns {
		clue := s.space.Clue(turn)
		sizes, _ := tally.Split(clue.Guess)
		for _, size := range sizes {
			weigh(int(size), float64(size)/float64(len(set)))
		}
		set = clue.Filter(s.buffer, set)
		if !s.space.Rules.Wins(turn.Clue) {
			weigh(len(set), -1)
		}
		tally = s.tally
		tally.Load(set)
	}
	sample[s.knots] = float64(len(turns))
	return sample
}

type moments struct {
	count    float64
	sums     []float64
	products [][]float64
}

func newMoments(size int) *moments {
	m := &moments{sums: make([]float64, size), products: make([][]float64, size)}
	for i := range m.products {
		m.products[i] = make([]float64, size)
	}
	return m
}

func (m *moments) add(sample []float64) {
	m.count++
	for i, a := range sample {
		m.sums[i] += a
		for j, b := range sample {
			m.products[i][j] += a * b
		}
	}
}

func (m *moments) covariance() [][]float64 {
	covariance := make([][]float64, len(m.sums))
	for i, row := range m.products {
		for j, product := range row {
			covariance[i] = append(covariance[i], (product-m.sums[i]*m.sums[j]/m.count)/m.count)
		}
	}
	return covariance
}
