package e2e

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/storage"
)

func (w *world) update(scope uint64, change func(*storage.Tx)) {
	w.t.Helper()
	w.check(w.store.Update(w.t.Context(), scope, func(tx *storage.Tx) error { change(tx); return nil }))
}

func (w *world) timers() (timers []storage.Timer) {
	never := storage.At(w.now().AddDate(99, 0, 0))
	w.view(0, func(tx *storage.Tx) { timers = append(tx.Timers(false, never, 0), tx.Timers(true, never, 0)...) })
	return timers
}

func TestAServerInUseIsNeverErased(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.awarded(w.NewUser("Ada"), 5)
	w.Kick(ada.Guild) // as if it had only ever had the commands
	for day := range 70 {
		if w.sweepAfter(wholeDay); day%25 == 0 {
			ada.Slash("mastermind help").Answer() // which writes nothing
		}
	}
	w.whispers(ada.Press(ada.Slash("leaderboard").Answer(), "Earlier season"), pointsLine(ada, 5))
	for range 32 {
		w.sweepAfter(wholeDay)
	}
	w.wantNoTrace(ada.Guild, "Ada")
}

func TestFailingAndUnknownTimersStarveNobody(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	broken, mo := w.newModerator("Bo"), w.newModerator("Mo")
	w.configured(broken, "timezone", "zone", "Europe/Berlin")
	w.stayUpUntil(w.now())
	const many, laterKind = 1200, storage.TimerKind(99)
	w.update(broken.Guild, func(tx *storage.Tx) {
		for i := range uint64(many) {
			tx.PutTimer(storage.Timer{Due: 1, Scope: broken.Guild, Kind: laterKind, Subject: i})
			tx.PutTimer(storage.Timer{Due: 2, Scope: broken.Guild, Kind: storage.CloseDay, Subject: i})
		}
	})
	w.flipBit("Europe/Berlin") // closing a day needs the settings
	mo.Slash("event create", "name", "Cup", "duration", "1h").Answer()

	ctx, stop := context.WithCancel(t.Context())
	var worker sync.WaitGroup
	worker.Go(func() { w.Worker.Run(ctx, always) })
	w.Await("the other server's event is announced", func() bool { return len(w.Posts(mo.Channel)) > 0 })
	w.Await("the failing timers are backed off", func() bool {
		return !slices.ContainsFunc(w.timers(), func(timer storage.Timer) bool { return timer.Due == 2 })
	})
	stop()
	worker.Wait()
	w.wantDamageLogged()

	kept := map[storage.TimerKind]int{}
	for _, timer := range w.timers() {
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
	w := newWorld(t)
	ada := w.NewUser("Ada Example")
	w.start(ada).win()
	const duels = 2500
	w.update(ada.Guild, func(tx *storage.Tx) {
		for id := uint64(1); id <= duels; id++ {
			duel := storage.Duel{ID: id, Stage: storage.Finished, Sides: [2]storage.Side{{Player: 1}, {Player: 2}}}
			if id%100 == 0 {
				duel.Sides[1] = storage.Side{Player: ada.ID, Name: ada.Name}
			}
			tx.Duels().Put(id, duel)
		}
	})
	var commits atomic.Int64
	w.store.OnCommit(func(time.Duration) { commits.Add(1) })
	if w.eraseData(ada); commits.Load() < duels/250 {
		t.Errorf("%d duels took only %d transactions", duels, commits.Load())
	}
	w.wantNoTrace(ada.ID, ada.Name)
}

func TestAWithdrawnOfferLeavesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	for _, refuser := range []user{ada, bo, ada} {
		refuser.Press(ada.Slash("duel", "opponent", bo).Answer(), "Decline").Answer()
	}
	w.view(ada.Guild, func(tx *storage.Tx) {
		if duels := all(tx.Duels()); len(duels) > 0 {
			t.Errorf("kept %v", duels)
		}
	})
	w.pass(wholeDay) // the count of challenges lasts the day
	if timers := w.timers(); len(timers) > 0 {
		t.Errorf("kept %v", timers)
	}
}

// Reading a damaged record is logged, so damage shows which records a command reads.
func TestOldEventsAreNotRead(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mo := w.newModerator("Mo")
	for i := range 30 {
		name := "Recent"
		if i < 3 {
			name = "Ancient"
		}
		mo.Slash("event create", "name", name, "duration", "10s").Answer()
		w.pass(time.Minute)
	}
	w.flipBit("Ancient")
	w.says(mo.Slash("event create", "name", "Newest", "duration", "1h", "repeat", "daily").Answer(), "#31")
	w.pass(0)
	w.pass(time.Hour)
	w.says(mo.Slash("event list").Answer(), "Newest", "Recent")
	w.says(mo.Slash("event standings").Answer(), "Newest")
}
