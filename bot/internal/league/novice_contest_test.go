package league

import (
	"cmp"
	"slices"
	"testing"
)

const contests = 1000

func TestNovicesInContests(t *testing.T) {
	eachTable(t, func(tb table) {
		novices, carefulOnes := tb.novices(), tb.carefulOnes()
		tb.checkTurnLimit(novices)
		tb.checkPlaces(novices)
		tb.checkWinners(novices, carefulOnes)
		tb.checkTeams(novices, carefulOnes)
	})
}

func (tb table) checkTurnLimit(novices []entrant) {
	var lost, allLost tally
	for range contests {
		boards := tb.contest(novices, 1, 5)[0].boards
		allLost.add(!slices.ContainsFunc(boards, func(r result) bool { return r.solved }))
	}
	for _, e := range novices {
		for _, board := range e.boards {
			lost.add(!board.solved)
		}
	}
	tb.t.Logf("out of turns: %.0f%% of boards, and all five of an event for %.0f%% of entrants", lost.percent(), allLost.percent())
	if allLost.percent() > 25 {
		tb.t.Error("too many tie at the foot of the table")
	}
}

func (tb table) checkPlaces(novices []entrant) {
	ahead := func(by func(result) int) float64 {
		var field []model
		var totals []int
		for _, e := range novices {
			for boards := range slices.Chunk(e.boards, 5) {
				field, totals = append(field, e.model), append(totals, sum(boards, by))
			}
		}
		return betterAhead(field, func(better, worse int) bool { return totals[better] < totals[worse] })
	}
	raw, adjusted := ahead(byGuesses), ahead(byScore)
	tb.t.Logf("the better novice is ahead after five boards: %.0f%% by guesses, %.0f%% by score", raw, adjusted)
	if adjusted < 80 || adjusted < raw-1 {
		tb.t.Error("want 80% or more by score, and no less than by guesses")
	}
}

func (tb table) checkWinners(novices, carefulOnes []entrant) {
	var raw, adjusted tally
	for range contests {
		field := slices.Concat(tb.contest(novices, 45, 3), tb.contest(carefulOnes, 5, 3))
		tb.random.Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] }) // lots break ties
		winner := func(by func(result) int) entrant {
			return slices.MinFunc(field, func(a, b entrant) int { return sum(a.boards, by) - sum(b.boards, by) })
		}
		raw.add(!winner(byGuesses).novice)
		adjusted.add(!winner(byScore).novice)
	}
	tb.t.Logf("one of 5 careful players beats 45 novices over three boards: %.0f%% by guesses, %.0f%% by score", raw.percent(), adjusted.percent())
	if adjusted.percent() < 75 || adjusted.percent() <= raw.percent() {
		tb.t.Error("want 75% or more by score, and more than by guesses")
	}
}

func (tb table) checkTeams(novices, carefulOnes []entrant) {
	const boards = 5
	total := func(team []entrant) int {
		var totals []int
		for _, e := range team {
			totals = append(totals, sum(e.boards, byScore))
		}
		return TeamTotal(slices.Sorted(slices.Values(totals)), boards*int(tb.coach.Adjusted(nil)))
	}
	meanCare := func(team []entrant) (care float64) {
		for _, e := range team {
			care += e.care / float64(len(team))
		}
		return care
	}
	var few, better tally
	for range contests {
		few.add(total(tb.contest(carefulOnes, 3, boards)) < total(tb.contest(novices, 30, boards)))
		teams := slices.SortedFunc(slices.Chunk(tb.contest(novices, 10, boards), 5), func(a, b []entrant) int { return cmp.Compare(meanCare(b), meanCare(a)) })
		better.add(total(teams[0]) < total(teams[1]))
	}
	tb.t.Logf("teams: 3 careful players beat 30 novices in %.0f%%, and the better 5 novices beat another 5 in %.0f%%", few.percent(), better.percent())
	if few.percent() < 75 || better.percent() < 70 {
		tb.t.Error("want at least 75% and 70%")
	}
}
