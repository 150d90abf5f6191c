// Package evidence tells play that looks like a solver's from play that looks like a person's. What it finds is a
// reason for a moderator to look, never a verdict.
//
// It has no clock and does no I/O, and the same games always get the same answer.
package evidence

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"

	"mastermind/game"
)

// Game is a game to be judged, finished or not.
type Game struct {
	Rules game.Rules
	Turns []game.Turn
	Own   []bool // for each turn, whether the player who is judged made it
	// Coach returns the coach's move after some turns. It is nil for rules that the coach does not know.
	Coach func([]game.Turn) game.Code
}

// Choices sums up the guesses in which a player had a real choice.
type Choices struct {
	Count int
	// Odds is how many times likelier a solver is than a keen model player to have made them.
	Odds float64
}

// markOdds keeps the share of keen model players who are marked well below one in a hundred.
const markOdds = 4

// SolverLike reports whether the choices deserve a moderator's look.
func (c Choices) SolverLike() bool { return c.Odds >= markOdds }

// The solvers that a player is compared with. One goes by each measure of a question, and the last is the coach.
const (
	byCoach = measures
	solvers = measures + 1
)

// hopeless is the log of the odds below which the coach is no longer asked, since each answer takes a search.
const hopeless = -8

// Judge weighs a player's guesses. It passes over openings, which anyone can learn by heart, over games that are too
// large, and over guesses with two codes left or fewer, unless one misses both.
func Judge(games []Game) (c Choices) {
	var logOdds [solvers]float64
	for _, g := range games {
		if len(g.Turns) < 2 || !Judges(g.Rules) {
			continue
		}
		random, fitting := randomFor(g), codesThatFit(g.Rules, g.Turns[0])
		i := 1
		for ; i < len(g.Turns) && len(fitting) > 2; i++ {
			turn := g.Turns[i]
			if g.Own[i] {
				c.Count++
				place := rank(g.Rules, fitting, turn.Guess, random)
				for m := range measures {
					logOdds[m] += math.Log(place.solverOdds(m))
				}
				followed := g.Coach != nil && logOdds[byCoach] > hopeless && place.decent() && sameGuess(g.Rules, g.Coach(g.Turns[:i]), turn.Guess)
				logOdds[byCoach] += math.Log(place.coachOdds(followed))
			}
			fitting = slices.DeleteFunc(fitting, func(c code) bool { return g.Rules.Score(c.Code, turn.Guess) != turn.Clue })
		}
		if fumbles(g, i) {
			for s := range logOdds {
				logOdds[s] += math.Log(varied)
			}
		}
	}
	for _, l := range logOdds {
		c.Odds += math.Exp(min(l, 100)) / solvers
	}
	return c
}

// fumbles reports whether the player ignored the clues at a game's end, from a turn on. No solver does, and it sets
// a person whose random guesses happened to be sharp apart from one. It weighs as much as one poor guess.
func fumbles(g Game, from int) bool {
	for i := from; i < len(g.Turns); i++ {
		if g.Own[i] && !g.Rules.Fits(g.Turns[i].Guess, g.Turns[:i]) {
			return true
		}
	}
	return false
}

func randomFor(g Game) *rand.Rand {
	seed := fnv.New64a()
	for _, turn := range g.Turns {
		seed.Write([]byte(turn.Guess))
	}
	return rand.New(rand.NewPCG(seed.Sum64(), 0))
}

func sameGuess(rules game.Rules, a, b game.Code) bool {
	return len(a) == len(b) && rules.Wins(rules.Score(a, b))
}
