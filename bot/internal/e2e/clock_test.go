package e2e

import (
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// stepBackAt lists the timers that are due at a time, and fires them a millisecond before it.
func (w *world) stepBackAt(at time.Time) {
	w.t.Helper()
	w.setClock(at)
	due := slices.Concat(must(w.App.Due(w.t.Context(), false)), must(w.App.Due(w.t.Context(), true)))
	w.setClock(at.Add(-time.Millisecond))
	if !w.Worker.FireAll(w.t.Context(), due) {
		w.t.Fatalf("a timer failed: %v", w.errors.take())
	}
	w.setClock(at)
}

// loseTimers does what the second release did when the clock stepped back.
func (w *world) loseTimers(kinds ...storage.TimerKind) {
	for _, timer := range w.timers() {
		if slices.Contains(kinds, timer.Kind) {
			w.update(timer.Scope, func(tx *storage.Tx) { tx.TakeTimer(timer) })
		}
	}
}

// whileStopped runs one of the host's commands.
func (w *world) whileStopped(command func()) {
	w.stop()
	defer w.boot()
	command()
}

func TestNoContestIsStuckAfterTheClockStepsBack(t *testing.T) {
	t.Parallel()
	for name, reach := range map[string]func(*world, time.Time){
		"between listing and firing": func(w *world, at time.Time) { w.stepBackAt(at) },
		"under the second release": func(w *world, at time.Time) {
			w.loseTimers(storage.AdvanceEvent, storage.RemindEvent, storage.JudgeBracket, storage.ExpireDuel)
			w.whileStopped(func() {
				if report := must(storage.Check(w.t.Context(), w.path, nil)); report.Stuck == 0 {
					w.t.Errorf("check sees nothing: %+v", report)
				}
				must(storage.Repair(w.t.Context(), w.path, storage.RepairOptions{}, nil))
			})
			w.pass(0) // they come early, and must not be lost again
			w.setClock(at)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newContenders(t)
			passTo := func(at storage.Instant) {
				reach(c.world, at.Time())
				c.pass(0)
			}
			cup := c.openCup(c.host, "start", "in 1h")
			passTo(cup.record().Starts)
			c.says(cup.announcement(), "Cup")
			passTo(cup.record().Ends)
			cup.wantPosts(1, "Final standings")

			knockout, _ := c.openKnockout(c.host.InNewChannel(), []string{"Cy", "Di"})
			passTo(storage.At(c.now().Add(20 * time.Minute))) // nobody turns up
			knockout.wantPosts(1, "Final standings")

			c.duelOn(c.ada, c.bo)
			passTo(storage.At(c.now().Add(wholeDay)))
			cup.wantPosts(1, "forfeited")
		})
	}
}

func TestNobodyWaitsForTheDateOfAClockThatWasAhead(t *testing.T) {
	c := newContenders(t)
	c.setUp("daily-role", "role", c.role)
	c.setUp("results", "channel", c.host.Channel)
	right := c.now()
	c.stayUpUntil(right.AddDate(2, 0, 0))
	c.pass(0)
	c.solveDaily(c.ada, 1)
	c.start(c.ada).win()
	unfinished := c.dailyOf(c.bo)
	idle := c.start(c.bo.InNewChannel()).miss(1)
	c.setClock(right)
	c.check(upkeep.Pulse(t.Context(), c.App))
	c.pass(time.Minute)

	c.says(c.start(c.ada).win(), "points for Ada")
	c.solveDaily(c.ada, 1)
	c.solveDaily(c.bo, 2)
	c.bo.PressID(unfinished.last, action.Submit.ID(action.IDArg(unfinished.id), string(unfinished.secret))).Answer()
	c.says(c.leaderboard("season"), "March 2025", "Ada")
	c.says(idle.user.Beside("Cy").Slash("mastermind stop").Answer(), "The solution is")
	c.says(c.closeDay(c.host.Channel), "Ada", "Bo")
	c.wantHolders("Ada")
	c.solveDaily(c.bo, 1)
	c.view(c.bo.Guild, func(tx *storage.Tx) {
		if bo, _ := tx.Members().Get(c.bo.ID); bo.Streak.Current != 2 {
			t.Errorf("Bo's streak is %+v", bo.Streak)
		}
	})
	c.pass(wholeDay)
	c.wantHolders("Bo")
}
