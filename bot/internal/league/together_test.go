package league

import (
	"slices"
	"testing"
)

// together returns each player's points for so many boards of a together event.
func (tb table) together(boards int, seats seating, players ...model) []int {
	tb.rules = tb.rules.Ranked()
	sums := make([]int, len(players))
	for range boards {
		g, guessers := tb.play(seats, players)
		for player, points := range SharedPoints(Grades(tb.coach, g.Turns()), tb.coach.Remaining(g.Turns()), guessers, len(players)) {
			sums[player] += points
		}
	}
	return sums
}

func TestATogetherBoardPaysForDeduction(t *testing.T) {
	eachTable(t, func(tb table) {
		if sums := tb.together(tb.days, firstIf(func(_, fitting int) bool { return fitting > 1 }), careful, careful); sums[0] < 10*sums[1] {
			tb.t.Errorf("worker, waiter: %d; the waiter should earn under a tenth", sums)
		}
		for often := 1; often <= 3; often++ {
			sums := tb.together(tb.days, firstIf(func(int, int) bool { return tb.random.IntN(often+1) == 0 }), careful, sprayer)
			if tb.t.Logf("a sprayer who guesses %d times as often earns %d%% of a careful player's points", often, 100*sums[1]/sums[0]); sums[1] >= sums[0] {
				tb.t.Error("the thinker should earn more")
			}
		}
	})
}

func TestNovicesInTogetherEvents(t *testing.T) {
	eachTable(t, func(tb table) {
		var field []model
		var points []int
		var scored tally
		for range tb.days / 2 {
			players := []model{tb.novice(), tb.novice(), tb.novice(), careful}
			sums := tb.together(5, inTurn(len(players)), players...)
			field, points = slices.Concat(field, players[:3]), slices.Concat(points, sums[:3])
		}
		for _, earned := range points {
			scored.add(earned > 0)
		}
		ahead := betterAhead(field, func(better, worse int) bool { return points[better] > points[worse] })
		tb.t.Logf("three novices and a careful player, five boards: %.0f%% of novices score, and the better is ahead in %.0f%%", scored.percent(), ahead)
		if scored.percent() < 75 || ahead < 55 {
			tb.t.Error("want at least 75% and 55%")
		}
	})
}
