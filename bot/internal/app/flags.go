package app

import (
	"math"

	"mastermind/game/solver"
)

// Flags is what a moderator may want to look at. It proves nothing.
type Flags struct{ Lucky, SolverLike bool }

const (
	// A board's luck has a deviation of about one guess. Three deviations happen to about one honest player in 700.
	luckyDeviations = 3
	// Fewer real choices than this can match the solver by chance.
	solverLikeMoves = 6
)

func lucky(boards []Board) bool {
	luck, solved := 0, 0
	for _, b := range boards {
		if b.Won() {
			luck += b.Score - len(b.Turns)*thousandths
			solved++
		}
	}
	return float64(luck) > luckyDeviations*thousandths*math.Sqrt(float64(solved))
}

// solverLike stops at the first move of the player's own, so it costs most players one search.
func solverLike(s *solver.Solver, boards []Board) bool {
	matched := 0
	for _, b := range boards {
		turns := b.Turns
		left := s.Remaining(turns)
		// Any opening is as good as its twins, and with two codes left there is no skill in choosing.
		for i := 1; i < len(turns) && left[i] > 2; i++ {
			if rules := b.Rules; !rules.Wins(rules.Score(s.Suggest(turns[:i]), turns[i].Guess)) {
				return false
			}
			matched++
		}
	}
	return matched >= solverLikeMoves
}
