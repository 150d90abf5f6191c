package daily_test

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/game"
)

func TestTheDailyIsOneAttemptInAnyChannel(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	m := w.DailyOf(ada).Miss(1)
	w.Says(m.Last, "Daily · Animals\n", "14 guesses left")
	w.Whispers(ada.Slash("hint", "kind", "move"), "no hints")
	w.Restart()
	elsewhere := w.DailyOf(ada.InNewThread())
	if elsewhere.ID != m.ID || !elsewhere.Win().Private {
		t.Error("want the same private board")
	}
	w.Whispers(ada.Slash("daily"), "You have played", bottest.Relative(1741824000_000))

	bo := ada.Beside("Bo")
	w.DailyOf(bo)
	w.Whispers(bottest.GiveUp(bo), "counts as 16")
	w.Whispers(bo.Slash("daily"), "You have played")
	w.Says(ada.Slash("leaderboard", "board", "daily").Answer(), "1 Ada", "(2 guesses)", "2 Bo · 16.00 (not solved)")

	abroad := w.NewUser("Ada")
	abroad.ID = ada.ID
	w.DailyOf(abroad)
}

func TestEachPlayerHasTheirOwnDailyCode(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada, secrets := w.NewUser("Ada"), map[game.Code]bool{}
	for range 5 {
		secrets[w.DailyOf(ada.Beside("Bo")).Secret] = true
	}
	if len(secrets) < 3 {
		t.Errorf("five players have the codes %v", secrets)
	}
}

func TestShareGivesNothingAway(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	var shown []string
	// Two games with the same clues, and no symbol in common.
	for _, codes := range [][]game.Code{{"CDAT", "CADS"}, {"EGLM", "ELGP"}} {
		player := ada.Beside("Ada")
		m := w.DailyOf(player).Rig(codes[0])
		m.Guess(codes[1])
		w.Whispers(player.PressID(m.Last, action.Share.ID(action.IDArg(m.ID))), "not finished")
		w.Whispers(ada.Press(m.Win(), "Share"), "another player's")
		shared := w.Says(player.Press(m.Last, "Share").Answer(), "12 March 2025", "Solved in 2 guesses", "🟩🟡🟡▫️\n🟩🟩🟩🟩")
		w.Says(shared, []string{"First to finish today", "of 2 so far"}[len(shown)], "1 day in a row")
		if shown = append(shown, shared.Content[:strings.LastIndex(shared.Content, "\n")]); shared.Private {
			t.Error("the grid is private")
		}
		w.Whispers(ada.Beside("Bo").Press(shared, "Play the daily"), "15 guesses left")
	}
	if shown[0] != shown[1] {
		t.Errorf("the grid depends on more than the clues:\n%s", strings.Join(shown, "\n\n"))
	}
}

func TestStreaksFollowTheServersMidnight(t *testing.T) {
	t.Parallel()
	type win struct{ at, zone, streak string } // a zone is set before the win
	for name, wins := range map[string][]win{
		"23:59 to 00:01":   {{"2025-03-12 22:59", "Berlin", "1 day"}, {"2025-03-12 23:01", "", "2 days"}},
		"00:01 to 23:59":   {{"2025-03-12 23:01", "Berlin", "1 day"}, {"2025-03-14 22:59", "", "2 days"}},
		"a day missed":     {{"2025-03-12 22:59", "Berlin", "1 day"}, {"2025-03-13 23:01", "", "1 day"}},
		"a short day":      {{"2025-03-29 22:59", "Berlin", "1 day"}, {"2025-03-30 21:59", "", "2 days"}, {"2025-03-30 22:01", "", "3 days"}},
		"a short day lost": {{"2025-03-29 22:59", "Berlin", "1 day"}, {"2025-03-30 22:01", "", "1 day"}},
		"a long day":       {{"2025-10-25 21:59", "Berlin", "1 day"}, {"2025-10-26 22:59", "", "2 days"}, {"2025-10-26 23:01", "", "3 days"}},
		"a date skipped":   {{"2025-03-13 10:30", "Pago Pago", "1 day"}, {"2025-03-13 10:40", "Kiritimati", "2 days"}},
		"a date repeated":  {{"2025-03-12 16:00", "Tokyo", "1 day"}, {"2025-03-14 10:01", "Honolulu", "2 days"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := bottest.NewWorld(t)
			ada := w.NewUser("Ada")
			for _, win := range wins {
				if w.ReachUTC(win.at); win.zone != "" {
					w.InZone(ada, win.zone)
				}
				w.Says(w.DailyOf(ada).Win(), win.streak+" in a row")
			}
		})
	}
}

func TestAFailedDailyEndsTheStreak(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	for range 2 {
		w.DailyOf(ada).Win()
		w.Pass(bottest.Day)
	}
	w.Says(ada.Slash("leaderboard", "board", "streaks").Answer(), "2 days (now 2)")
	w.Omits(w.Says(ada.Press(w.DailyOf(ada).Miss(15).Last, "Share").Answer(), "Not solved"), "in a row")
	w.Says(ada.Slash("leaderboard", "board", "streaks").Answer(), "2 days (now 0)")
	w.Pass(bottest.Day)
	w.Says(w.DailyOf(ada).Win(), "1 day in a row")
}

func TestADailyHasAnHoursGraceAndThenItsResults(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.Configured(ada, "Channels", "Results", ada.Channel)
	w.ReachUTC("2025-03-12 23:59")
	inTime, tooLate := w.DailyOf(ada).Miss(1), w.DailyOf(bo).Miss(1)
	w.ReachUTC("2025-03-13 00:59")
	w.Says(w.DailyOf(ada).Last, "12 March")
	inTime.Win()
	w.Says(w.DailyOf(ada).Win(), "13 March", "2 days in a row")

	w.SetClock(w.Now().Add(time.Minute))
	w.Whispers(bo.Slash("guess", "code", string(tooLate.Secret)), "did not count")
	w.Says(w.DailyOf(bo).Last, "13 March")
	w.Pass(0)
	w.Pass(time.Hour)
	posts := w.Posts(ada.Channel)
	if len(posts) != 1 {
		t.Fatalf("%d posts", len(posts))
	}
	w.Says(posts[0], "12 March 2025", "1 Ada", "2 Bo · 16.00 (not solved)")
	past := w.Whispers(ada.Press(ada.Slash("leaderboard", "board", "daily").Answer(), "Day before"), "12 March", "Bo")
	w.Pass(36 * bottest.Day)
	w.Whispers(ada.Press(past, "My rank"), "no longer kept")
}

func TestADaysFirstBoardFixesItsRules(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.Configured(ada, "General", "Mode", "super")
	w.Omits(w.Configured(ada, "Daily", "Level", "low"), "has begun")
	w.Says(w.DailyOf(ada).Win(), "Animals, level low")
	w.Says(w.Configured(ada, "Daily", "Mode", "classic"), "Daily\nClassic, level low", "stays Animals, level low")
	w.Says(w.DailyOf(ada.Beside("Bo")).Last, "Animals, level low")
	w.ReachUTC("2025-03-13 00:30")
	w.Says(w.DailyOf(ada).Win(), "Classic, level low")

	w.InZone(ada, "Honolulu")
	w.Whispers(ada.Slash("daily"), "You have played")
	w.Says(w.DailyOf(ada.Beside("Cy")).Win(), "12 March", "Animals, level low")
	table := w.Says(ada.Slash("leaderboard", "board", "daily").Answer(), "12 March", "Cy")
	w.Whispers(ada.Press(table, "Day after"), "13 March", "Ada")
}

func TestAStreakStandsInTheHourAfterMidnight(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	w.DailyOf(ada).Win()
	w.ReachUTC("2025-03-13 23:55")
	w.DailyOf(ada)
	w.ReachUTC("2025-03-14 00:30")
	w.Whispers(ada.Slash("mastermind stop"), "streak of 1 day ends")
	w.Says(bottest.StatsShown(ada), "Daily streak: 1")
	w.ReachUTC("2025-03-14 01:00")
	w.Omits(bottest.StatsShown(ada), "Daily streak")
}
