package evidence

import (
	"math"
	"math/rand/v2"
	"slices"

	"mastermind/game"
)

const (
	rivals      = 64   // fitting codes that a guess is compared with
	mostSecrets = 5000 // fitting codes on which each of those is tried

	// Each model takes the best of so many fitting codes. The keen one stands in for a strong person.
	keenTries, solverTries = 3, 100
	// varied is the share of its moves for which the model solver takes any fitting code, to hide.
	varied = 0.2
	// mostOdds bounds what one guess can say, since a person may know a few of the coach's moves by heart.
	mostOdds = 30
)

// The measures of how good a question a guess is. Solvers differ in which they go by.
const (
	information = iota
	largestPart
	partCount
	measures
)

// place is where a guess stands among the codes that fit the clues before it.
type place struct {
	codes         int // that fit
	fits          bool
	better, equal [measures]float64 // shares of those codes; equal includes the guess
}

// rank compares a guess with a sample of the fitting codes, which it shuffles.
func rank(rules game.Rules, fitting []code, guess game.Code, random *rand.Rand) place {
	random.Shuffle(len(fitting), func(i, j int) { fitting[i], fitting[j] = fitting[j], fitting[i] })
	isGuess := func(c code) bool { return sameGuess(rules, c.Code, guess) }
	p := place{codes: len(fitting), fits: slices.ContainsFunc(fitting, isGuess)}
	secrets := fitting[:min(len(fitting), mostSecrets)]
	sample := slices.DeleteFunc(slices.Clone(fitting[max(0, len(fitting)-rivals):]), isGuess)
	// A guess that does not fit is not among the few codes that are left: it weighs what it would in a whole sample.
	own := 1.0
	if !p.fits {
		own = float64(len(sample)) / rivals
	}
	mine, all := quality(rules, secrets, pack(rules, guess)), float64(len(sample))+own
	for _, rival := range sample {
		for m, theirs := range quality(rules, secrets, rival) {
			if theirs > mine[m] {
				p.better[m] += 1 / all
			} else if theirs == mine[m] {
				p.equal[m] += 1 / all
			}
		}
	}
	for m := range measures {
		p.equal[m] += own / all
	}
	return p
}

// quality measures how well a guess tells secrets apart; higher is better. It uses whole numbers, so that ties are exact.
func quality(rules game.Rules, secrets []code, guess code) (q [measures]int) {
	for _, n := range partSizes(rules, secrets, guess) {
		if n > 0 {
			q[information] -= n * int(1e6*math.Log(float64(n)))
			q[largestPart] = min(q[largestPart], -n)
			q[partCount]++
		}
	}
	return q
}

// chance is how often a player who takes the best of so many fitting codes lands on this place.
func (p place) chance(measure int, tries float64) float64 {
	noBetter := 1 - p.better[measure]
	return math.Pow(noBetter, tries) - math.Pow(max(0, noBetter-p.equal[measure]), tries)
}

// personChance takes the likelier of a keen player and a careless one, so that poor guesses count against nobody.
func (p place) personChance(measure int) float64 {
	return max(p.chance(measure, keenTries), p.chance(measure, 1))
}

// solverOdds is how many times likelier than a person a solver that goes by a measure is to land on this place.
func (p place) solverOdds(measure int) float64 {
	return ((1-varied)*p.chance(measure, solverTries) + varied*p.chance(measure, 1)) / p.personChance(measure)
}

// decent reports whether the guess is good enough to be the coach's.
func (p place) decent() bool { return slices.Min(p.better[:]) < 0.5 }

// coachOdds is solverOdds for a player who follows the coach, which plans ahead and so need not lead by any measure.
func (p place) coachOdds(followed bool) float64 {
	switch {
	case !followed:
		return varied * p.chance(information, 1) / p.personChance(information)
	case !p.fits:
		return mostOdds
	}
	anyCode := 1 / float64(p.codes)
	person := anyCode * p.personChance(information) / p.chance(information, 1)
	return min((1-varied+varied*anyCode)/person, mostOdds)
}
