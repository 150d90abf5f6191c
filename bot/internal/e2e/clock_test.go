package e2e

import (
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// stepBackAt lists the timers that are due at a time, and fires them a millisecond before it.
func stepBackAt(w *bottest.World, at time.Time) {
	w.T.Helper()
	w.SetClock(at)
	due := slices.Concat(bottest.Must(w.App.Due(w.T.Context(), false)), bottest.Must(w.App.Due(w.T.Context(), true)))
	w.SetClock(at.Add(-time.Millisecond))
	if !w.Worker.FireAll(w.T.Context(), due) {
		w.T.Fatalf("a timer failed: %v", w.Errors.Take())
	}
	w.SetClock(at)
}

// loseTimers does what the second release did when the clock stepped back.
func loseTimers(w *bottest.World, kinds ...storage.TimerKind) {
	for _, timer := range timers(w) {
		if slices.Contains(kinds, timer.Kind) {
			w.Update(timer.Scope, func(tx *storage.Tx) { tx.TakeTimer(timer) })
		}
	}
}

// whileStopped runs one of the host's commands.
func whileStopped(w *bottest.World, command func()) {
	w.Stop()
	defer w.Boot()
	command()
}

func TestNoContestIsStuckAfterTheClockStepsBack(t *testing.T) {
	t.Parallel()
	for name, reach := range map[string]func(*bottest.World, time.Time){
		"between listing and firing": func(w *bottest.World, at time.Time) { stepBackAt(w, at) },
		"under the second release": func(w *bottest.World, at time.Time) {
			loseTimers(w, storage.AdvanceEvent, storage.RemindEvent, storage.JudgeBracket, storage.ExpireDuel)
			whileStopped(w, func() {
				if report := bottest.Must(storage.Check(w.T.Context(), w.Path, nil)); report.Stuck == 0 {
					w.T.Errorf("check sees nothing: %+v", report)
				}
				bottest.Must(storage.Repair(w.T.Context(), w.Path, storage.RepairOptions{}, nil))
			})
			w.Pass(0) // they come early, and must not be lost again
			w.SetClock(at)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newContenders(t)
			passTo := func(at storage.Instant) {
				reach(c.World, at.Time())
				c.Pass(0)
			}
			cup := c.OpenCup(c.host, "start", "in 1h")
			passTo(cup.Record().Starts)
			c.Says(cup.Announcement(), "Cup")
			passTo(cup.Record().Ends)
			cup.WantPosts(1, "Final standings")

			knockout, _ := c.OpenKnockout(c.host.InNewChannel(), []string{"Cy", "Di"})
			passTo(storage.At(c.Now().Add(20 * time.Minute))) // nobody turns up
			knockout.WantPosts(1, "Final standings")

			c.DuelOn(c.ada, c.bo)
			passTo(storage.At(c.Now().Add(bottest.Day)))
			cup.WantPosts(1, "did not finish")
		})
	}
}

func TestNobodyWaitsForTheDateOfAClockThatWasAhead(t *testing.T) {
	c := newContenders(t)
	c.setUp("Roles", "Daily's winner", c.role)
	c.setUp("Channels", "Results", c.host.Channel)
	right := c.Now()
	c.StayUpUntil(right.AddDate(2, 0, 0))
	c.Pass(0)
	c.SolveDaily(c.ada, 1)
	c.Start(c.ada).Win()
	unfinished := c.DailyOf(c.bo)
	idle := c.Start(c.bo.InNewChannel()).Miss(1)
	c.SetClock(right)
	c.Check(upkeep.Pulse(t.Context(), c.App))
	c.Pass(time.Minute)

	c.Says(c.Start(c.ada).Win(), "points for Ada")
	c.SolveDaily(c.ada, 1)
	c.SolveDaily(c.bo, 2)
	c.bo.PressID(unfinished.Last, action.Submit.ID(action.IDArg(unfinished.ID), string(unfinished.Secret))).Answer()
	c.Says(c.leaderboard("season"), "March 2025", "Ada")
	c.Says(idle.User.Beside("Cy").Slash("mastermind stop").Answer(), "The solution is")
	c.Says(c.CloseDay(c.host.Channel), "Ada", "Bo")
	c.wantHolders("Ada")
	c.SolveDaily(c.bo, 1)
	c.View(c.bo.Guild, func(tx *storage.Tx) {
		if bo, _ := tx.Members().Get(c.bo.ID); bo.Streak.Current != 2 {
			t.Errorf("Bo's streak is %+v", bo.Streak)
		}
	})
	c.Pass(bottest.Day)
	c.wantHolders("Bo")
}
