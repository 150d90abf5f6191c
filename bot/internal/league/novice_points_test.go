package league

import (
	"slices"
	"testing"
)

// seasonOfDays returns a player's season, for as many days as count.
func seasonOfDays(day func() DayScore) int {
	var days []int
	for range BestDays {
		days = append(days, day().Points())
	}
	return SeasonPoints(days)
}

func TestNovicesInSeasons(t *testing.T) {
	eachTable(t, func(tb table) {
		var field []model
		var solo, friends, helped []int
		for range tb.days / 2 {
			player := tb.novice()
			field = append(field, player)
			solo = append(solo, seasonOfDays(func() DayScore { return tb.day(alone, player) }))
			friends = append(friends, seasonOfDays(func() DayScore { return tb.day(inTurn(3), player, tb.novice(), tb.novice()) }))
			helped = append(helped, seasonOfDays(func() DayScore { return tb.day(inTurn(2), player, careful) }))
		}
		median := func(seasons []int) int { return slices.Sorted(slices.Values(seasons))[len(seasons)/2] / BestDays }
		tb.t.Logf("the middle novice's day: %d alone, %d with two novices, %d with a careful partner", median(solo), median(friends), median(helped))
		if 4*median(friends) < 3*median(solo) || 4*median(helped) < 3*median(solo) || slices.Min(friends) == 0 {
			tb.t.Error("company should cost a novice a quarter at most")
		}
		ahead := func(betters, worses []int) float64 {
			return betterAhead(field, func(better, worse int) bool { return betters[better] > worses[worse] })
		}
		got := []float64{ahead(solo, solo), ahead(friends, friends), ahead(friends, solo), ahead(solo, friends)}
		tb.t.Logf("the better novice is ahead if both play alone, both share, only they share, only the other does: %.0f", got)
		if min(got[0], got[1], got[2]) < 85 || got[3] < 60 {
			tb.t.Error("want 85% or more, and 60% of the last")
		}
	})
}

func TestANoviceEarnsAboutTheSameIfSomeoneStepsInLate(t *testing.T) {
	eachTable(t, func(tb table) {
		late := firstIf(func(turn, _ int) bool { return turn < tb.late() })
		for _, care := range []float64{0, 0.17, 0.5} {
			player := model{novice: true, care: care}
			honest := max(tb.earnings(alone, player), tb.earnings(inTurn(2), player, careful))
			helped := tb.earnings(late, player, careful)
			tb.t.Logf("with a care of %.2f: %.0f, %.0f%% of %.0f otherwise", care, helped, 100*helped/honest, honest)
			if helped > 1.25*honest || helped < 0.85*honest {
				tb.t.Error("a second account should gain them little, and a troll cost them little")
			}
		}
	})
}
