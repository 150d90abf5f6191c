package e2e

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

func timers(w *bottest.World) (timers []storage.Timer) {
	never := storage.At(w.Now().AddDate(99, 0, 0))
	w.View(0, func(tx *storage.Tx) { timers = append(tx.Timers(false, never, 0), tx.Timers(true, never, 0)...) })
	return timers
}

func TestAServerInUseIsNeverErased(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.Awarded(w.NewUser("Ada"), 5)
	w.Kick(ada.Guild) // as if it had only ever had the commands
	for day := range 70 {
		if w.SweepAfter(bottest.Day); day%25 == 0 {
			ada.Slash("mastermind help").Answer() // which writes nothing
		}
	}
	w.Whispers(ada.Press(ada.Slash("leaderboard").Answer(), "Earlier season"), bottest.PointsLine(ada, 5))
	for range 32 {
		w.SweepAfter(bottest.Day)
	}
	w.WantNoTrace(ada.Guild, "Ada")
}

func TestFailingAndUnknownTimersStarveNobody(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	broken, mo := w.NewModerator("Bo"), w.NewModerator("Mo")
	w.InZone(broken, "Europe/Berlin")
	w.StayUpUntil(w.Now())
	const many, laterKind = 1200, storage.TimerKind(99)
	w.Update(broken.Guild, func(tx *storage.Tx) {
		for i := range uint64(many) {
			tx.PutTimer(storage.Timer{Due: 1, Scope: broken.Guild, Kind: laterKind, Subject: i})
			tx.PutTimer(storage.Timer{Due: 2, Scope: broken.Guild, Kind: storage.CloseDay, Subject: i})
		}
	})
	flipBit(w, "Europe/Berlin") // closing a day needs the settings
	mo.Slash("event create", "name", "Cup", "duration", "1h").Answer()

	ctx, stop := context.WithCancel(t.Context())
	var worker sync.WaitGroup
	worker.Go(func() { w.Worker.Run(ctx, always) })
	w.Await("the other server's event is announced", func() bool { return len(w.Posts(mo.Channel)) > 0 })
	w.Await("the failing timers are backed off", func() bool {
		return !slices.ContainsFunc(timers(w), func(timer storage.Timer) bool { return timer.Due == 2 })
	})
	stop()
	worker.Wait()
	wantDamageLogged(w)

	kept := map[storage.TimerKind]int{}
	for _, timer := range timers(w) {
		if timer.Scope == broken.Guild && (timer.Kind != laterKind || timer.Due == 1) {
			kept[timer.Kind]++
		}
	}
	if !maps.Equal(kept, map[storage.TimerKind]int{laterKind: many, storage.CloseDay: many}) {
		t.Errorf("the timers that are left, by kind: %v", kept)
	}
}

func TestErasureTakesAServersDuelsInBatches(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada Example")
	w.Start(ada).Win()
	const duels = 2500
	w.Update(ada.Guild, func(tx *storage.Tx) {
		for id := uint64(1); id <= duels; id++ {
			duel := storage.Duel{ID: id, Stage: storage.Finished, Sides: [2]storage.Side{{Player: 1}, {Player: 2}}}
			if id%100 == 0 {
				duel.Sides[1] = storage.Side{Player: ada.ID, Name: ada.Name}
			}
			tx.Duels().Put(id, duel)
		}
	})
	var commits atomic.Int64
	w.Store.OnCommit(func(time.Duration) { commits.Add(1) })
	if w.EraseData(ada); commits.Load() < duels/250 {
		t.Errorf("%d duels took only %d transactions", duels, commits.Load())
	}
	w.WantNoTrace(ada.ID, ada.Name)
}

func TestAWithdrawnOfferLeavesNothing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	for _, refuser := range []discordtest.User{ada, bo, ada} {
		refuser.Press(ada.Slash("duel", "opponent", bo).Answer(), "Decline").Answer()
	}
	w.View(ada.Guild, func(tx *storage.Tx) {
		if duels := all(tx.Duels()); len(duels) > 0 {
			t.Errorf("kept %v", duels)
		}
	})
	w.Pass(bottest.Day) // the count of challenges lasts the day
	if timers := timers(w); len(timers) > 0 {
		t.Errorf("kept %v", timers)
	}
}

// Reading a damaged record is logged, so damage shows which records a command reads.
func TestOldEventsAreNotRead(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	mo := w.NewModerator("Mo")
	for i := range 30 {
		name := "Recent"
		if i < 3 {
			name = "Ancient"
		}
		mo.Slash("event create", "name", name, "duration", "10s").Answer()
		w.Pass(time.Minute)
	}
	flipBit(w, "Ancient")
	w.Says(mo.Slash("event create", "name", "Newest", "duration", "1h", "repeat", "daily").Answer(), "#31")
	w.Pass(0)
	w.Pass(time.Hour)
	w.Says(mo.Slash("event list").Answer(), "Newest", "Recent")
	w.Says(mo.Slash("event standings").Answer(), "Newest")
}
