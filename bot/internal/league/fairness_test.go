package league

import (
	"slices"
	"testing"
)

func TestNoModeIsAFarm(t *testing.T) {
	eachTable(t, func(tb table) {
		few := tb
		few.days /= 5 // the coach is slow, and varies little
		means := []float64{few.earnings(alone, perfect), tb.earnings(alone, careful), tb.earnings(alone, casual), tb.earnings(alone, sprayer)}
		tb.t.Logf("perfect, careful, casual, sprayer: %.0f", means)
		if means[0] < 290 || means[0] > 310 || means[1] < 240 || means[1] > means[0] || means[2] > means[1]-10 || means[3] > means[2]-10 {
			tb.t.Error("good play should earn about 100 a game, and careless play less")
		}
	})
}

func TestCareBeatsAttendance(t *testing.T) {
	eachTable(t, func(tb table) {
		// Seasons are drawn from a stock of days, each with one more game for the daily.
		stock := func(player model) (days []int) {
			for range tb.days {
				daily := make([]DayScore, 1)
				tb.addGame(daily, alone, []model{player})
				days = append(days, tb.day(alone, player).Points()+daily[0].Points())
			}
			return days
		}
		season := func(stock []int, attendance float64) int {
			var days []int
			for range 30 {
				if tb.random.Float64() < attendance {
					days = append(days, stock[tb.random.IntN(len(stock))])
				}
			}
			return SeasonPoints(days)
		}
		const seasons = 10_000
		carefulDays, casualDays, ahead := stock(careful), stock(casual), 0
		for range seasons {
			if season(carefulDays, 0.5) > season(casualDays, 1) {
				ahead++
			}
		}
		tb.t.Logf("the careful player is ahead in %.1f%% of seasons", 100*float64(ahead)/seasons)
		if ahead*100 < 95*seasons {
			tb.t.Error("that should be 95% or more")
		}
	})
}

func TestFriendsEarnNearlyWhatLonersDo(t *testing.T) {
	eachTable(t, func(tb table) {
		solo := tb.earnings(alone, careful)
		for _, friends := range []int{2, 3, 5} {
			together := tb.earnings(inTurn(friends), slices.Repeat([]model{careful}, friends)...)
			tb.t.Logf("%d friends: %.0f each, %.1f%% of %.0f alone", friends, together, 100*together/solo, solo)
			if together < 0.9*solo || together >= solo {
				tb.t.Error("that should be 90% or more, but less than all")
			}
		}
	})
}

func TestShortcutsEarnLessThanCare(t *testing.T) {
	eachTable(t, func(tb table) {
		tb.days /= 2 // the gaps are wide, and the days long
		among := tb.earnings(inTurn(2), careful, careful)
		for _, c := range []struct {
			name   string
			seats  seating
			player model
		}{
			{"only openings", firstIf(func(turn, _ int) bool { return turn == 0 }), careful},
			{"only certain answers", firstIf(func(_, fitting int) bool { return fitting == 1 }), careful},
			{"spraying in turn", inTurn(2), sprayer},
			{"spraying three guesses in four", firstIf(func(turn, _ int) bool { return turn%4 != 2 }), sprayer},
			{"spraying only second guesses", firstIf(func(turn, _ int) bool { return turn == 1 }), sprayer},
			{"casual in turn", inTurn(2), casual},
		} {
			got := tb.earnings(c.seats, c.player, careful)
			if tb.t.Logf("%s: %.0f", c.name, got); got > 0.9*among {
				tb.t.Errorf("that is too near the %.0f of care among friends", among)
			}
		}
	})
}

func TestASecondAccountIsNoFarm(t *testing.T) {
	eachTable(t, func(tb table) {
		solo := tb.earnings(alone, careful)
		check := func(name string, got, most float64) {
			if tb.t.Logf("%s: %.0f, %.1f%% of %.0f alone", name, got, 100*got/solo, solo); got >= most*solo {
				tb.t.Error("the second account pays")
			}
		}
		check("it opens", tb.earnings(firstIf(func(turn, _ int) bool { return turn > 0 }), careful, careful), 1)

		// These earn what careful play does, and no less, since a troll can do the same to a victim.
		const noise = 1.02
		check("it types the answer", tb.earnings(firstIf(func(_, fitting int) bool { return fitting > 1 }), careful, careful), noise)
		undoes := firstIf(func(turn, fitting int) bool {
			return fitting < 10 || turn != tb.late()-1
		})
		playOwn := func(first DayScore, seats seating) DayScore {
			days := []DayScore{first, {}}
			for games := 0; games < 3*mostGames && days[0].Counted < CountedGames; games++ {
				tb.addGame(days, seats, []model{careful, careful})
			}
			return days[0]
		}
		check("it undoes games that look bad", tb.mean(func() DayScore { return playOwn(DayScore{}, undoes) }), noise)
		check("it fills the day first", tb.mean(func() DayScore { return playOwn(tb.day(inTurn(2), careful, careful), alone) }), noise)
	})
}

func TestNoLaterGuessLowersAShare(t *testing.T) {
	eachTable(t, func(tb table) {
		players := []model{careful, casual, sprayer}
		for range tb.days {
			g, guessers := tb.play(func(int, int) int { return tb.random.IntN(len(players)) }, players)
			before := make([]Share, len(players))
			for played := range g.Played() + 1 {
				shares := SeasonShares(tb.coach, tb.rules, Grades(tb.coach, g.Turns()[:played]), guessers, len(players))
				for player, share := range shares {
					others := played > 0 && guessers[played-1] != player
					if share.Points < before[player].Points || others && share != before[player] {
						tb.t.Fatalf("guess %d of %v turned player %d's %v into %v", played, g.Turns(), player, before[player], share)
					}
				}
				before = shares
			}
		}
	})
}
