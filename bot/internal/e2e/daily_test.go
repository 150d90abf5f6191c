package e2e

import (
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/game"
)

// dailyOf types /daily, which must give a running board.
func (w *world) dailyOf(u user) *match {
	w.t.Helper()
	return w.follow(u, w.whispers(u.Slash("daily"), "Daily"))
}

func TestTheDailyIsOneAttemptInAnyChannel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	m := w.dailyOf(ada).miss(1)
	w.says(m.last, "Animals, high", "14 turns left")
	w.whispers(ada.Slash("hint", "kind", "move"), "no hints")
	w.restart()
	elsewhere := w.dailyOf(ada.InNewThread())
	if elsewhere.id != m.id || !elsewhere.win().Private {
		t.Error("want the same private board")
	}
	w.whispers(ada.Slash("daily"), "You have played", relative(1741824000_000))

	bo := ada.Beside("Bo")
	w.dailyOf(bo)
	w.whispers(giveUp(bo), "counts as 16")
	w.whispers(bo.Slash("daily"), "You have played")
	w.says(ada.Slash("leaderboard", "board", "daily").Answer(), "1 Ada", "(2 guesses)", "2 Bo · 16.00 (not solved)")

	abroad := w.NewUser("Ada")
	abroad.ID = ada.ID
	w.dailyOf(abroad)
}

func TestEachPlayerHasTheirOwnDailyCode(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, secrets := w.NewUser("Ada"), map[game.Code]bool{}
	for range 5 {
		secrets[w.dailyOf(ada.Beside("Bo")).secret] = true
	}
	if len(secrets) < 3 {
		t.Errorf("five players have the codes %v", secrets)
	}
}

func TestShareGivesNothingAway(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	var shown []string
	// Two games with the same clues, and no symbol in common.
	for _, codes := range [][]game.Code{{"CDAT", "CADS"}, {"EGLM", "ELGP"}} {
		player := ada.Beside("Ada")
		m := w.dailyOf(player).rig(codes[0])
		m.guess(codes[1])
		w.whispers(player.PressID(m.last, action.Share.ID(action.IDArg(m.id))), "not finished")
		w.whispers(ada.Press(m.win(), "Share"), "another player's")
		shared := w.says(player.Press(m.last, "Share").Answer(), "12 March 2025", "Solved in 2 guesses", "🟩🟡🟡▫️\n🟩🟩🟩🟩")
		if shown = append(shown, shared.Text()); shared.Private {
			t.Error("the grid is private")
		}
		w.whispers(ada.Beside("Bo").Press(shared, "Daily"), "15 turns left")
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
			w := newWorld(t)
			ada := w.NewUser("Ada")
			for _, win := range wins {
				if w.reachUTC(win.at); win.zone != "" {
					w.configured(ada, "timezone", "zone", win.zone)
				}
				w.says(w.dailyOf(ada).win(), win.streak+" in a row")
			}
		})
	}
}

func TestAFailedDailyEndsTheStreak(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	for range 2 {
		w.dailyOf(ada).win()
		w.pass(wholeDay)
	}
	w.says(ada.Slash("leaderboard", "board", "streaks").Answer(), "2 days (now 2)")
	w.omits(w.says(ada.Press(w.dailyOf(ada).miss(15).last, "Share").Answer(), "Not solved"), "in a row")
	w.says(ada.Slash("leaderboard", "board", "streaks").Answer(), "2 days (now 0)")
	w.pass(wholeDay)
	w.says(w.dailyOf(ada).win(), "1 day in a row")
}

func TestADailyHasAnHoursGraceAndThenItsResults(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	w.configured(ada, "results", "channel", ada.Channel)
	w.reachUTC("2025-03-12 23:59")
	inTime, tooLate := w.dailyOf(ada).miss(1), w.dailyOf(bo).miss(1)
	w.reachUTC("2025-03-13 00:59")
	w.says(w.dailyOf(ada).last, "12 March")
	inTime.win()
	w.says(w.dailyOf(ada).win(), "13 March", "2 days in a row")

	w.setClock(w.now().Add(time.Minute))
	w.whispers(bo.Slash("guess", "code", string(tooLate.secret)), "did not count")
	w.says(w.dailyOf(bo).last, "13 March")
	w.pass(0)
	w.pass(time.Hour)
	posts := w.Posts(ada.Channel)
	if len(posts) != 1 {
		t.Fatalf("%d posts", len(posts))
	}
	w.says(posts[0], "12 March 2025", "1 Ada", "2 Bo · 16.00 (not solved)")
	past := w.whispers(ada.Press(ada.Slash("leaderboard", "board", "daily").Answer(), "Day before"), "12 March", "Bo")
	w.pass(36 * wholeDay)
	w.whispers(ada.Press(past, "My rank"), "no longer kept")
}

func TestADaysFirstBoardFixesItsRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	w.configured(ada, "defaults", "mode", "super")
	w.omits(w.configured(ada, "daily", "level", "low"), "has begun")
	w.says(w.dailyOf(ada).win(), "Animals, low")
	w.says(w.configured(ada, "daily", "mode", "classic"), "Daily: Classic, low", "stays Animals, low")
	w.says(w.dailyOf(ada.Beside("Bo")).last, "Animals, low")
	w.reachUTC("2025-03-13 00:30")
	w.says(w.dailyOf(ada).win(), "Classic, low")

	w.configured(ada, "timezone", "zone", "Honolulu")
	w.whispers(ada.Slash("daily"), "You have played")
	w.says(w.dailyOf(ada.Beside("Cy")).win(), "12 March", "Animals, low")
	table := w.says(ada.Slash("leaderboard", "board", "daily").Answer(), "12 March", "Cy")
	w.whispers(ada.Press(table, "Day after"), "13 March", "Ada")
}
