package e2e

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

func (c *cup) wantLeft(left time.Duration) {
	c.t.Helper()
	if e := c.record(); e.Stage != storage.Running || e.Ends.Time().Sub(c.now()) != left {
		c.t.Fatalf("at stage %d, %v are left; want %v", e.Stage, e.Ends.Time().Sub(c.now()), left)
	}
}

func TestACupGetsBackTheTimeThatAnOutageTook(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "duration", "2h", "ranking", "raw")
	c.entrant("Early", 5)
	ada := c.entrant("Ada")
	open := c.board(ada).miss(1)
	w.pass(3 * time.Minute)
	w.beAway(5 * time.Hour)
	c.wantLeft(117 * time.Minute)
	c.wantPinged("I was offline", ada.ID)
	w.says(c.posted("I was offline")[0], relative(c.record().Ends))
	w.says(c.announcement(), relative(c.record().Ends))

	w.update(0, func(tx *storage.Tx) { tx.PutPulse(storage.At(w.now().Add(-5 * time.Hour))) })
	w.check(upkeep.Pulse(t.Context(), w.App)) // as another process would, that came back at the same time
	c.wantLeft(117 * time.Minute)
	open.win()
	w.pass(117 * time.Minute)
	w.says(c.final(), "The winner is Ada")
	c.wantPosts(1, "I was offline")
}

func TestShortOutagesCountOnceTheyAddUpToATenth(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "duration", "100m")
	w.beAway(6 * time.Minute)
	c.wantLeft(94 * time.Minute)
	c.wantPosts(0, "I was offline")
	w.beAway(4 * time.Minute)
	c.wantLeft(100 * time.Minute)
	c.wantPosts(1, "I was offline")
}

func TestAnOutageOverTheStartDelaysAnEventUnlessItMissedAllOfIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	late := w.openCup(w.newModerator("Host"), "start", "in 1h", "duration", "2h", "format", "together")
	missed := w.openCup(late.host.InNewChannel(), "start", "in 1h")
	w.beAway(177 * time.Minute)
	late.wantLeft(2 * time.Hour)
	late.wantPosts(1, "I was offline")
	late.wantPosts(1, "A new board is up")
	w.says(missed.final(), "nobody could play")
}

func TestNobodyForfeitsADuelForAnOutage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.duelOn(ada, bo)
	w.duelBoardOf(ada, duel).miss(9).win()
	w.beAway(3 * wholeDay)
	w.pass(wholeDay - time.Second)
	w.duelBoardOf(bo, duel).win()
	w.says(w.duelPosted(ada.Channel, 0), "Bo wins")
}

func TestNothingClosesWhileCommandsCannotReachTheBot(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	w.stayUpUntil(w.now())
	w.setClock(w.now().Add(3 * time.Hour))
	var reachable atomic.Bool
	var looks atomic.Int64
	ctx, stop := context.WithCancel(t.Context())
	var worker sync.WaitGroup
	worker.Go(func() { w.Worker.Run(ctx, func() bool { looks.Add(1); return reachable.Load() }) })
	defer worker.Wait()
	defer stop()
	w.Await("the worker has had its chances", func() bool { return looks.Load() > 3 })
	c.wantLeft(-2 * time.Hour)
	reachable.Store(true)
	c.awaitPost("I was offline")
	c.wantLeft(time.Hour)
}

func TestARepetitionThatOvertimeHasEatenIsPassedOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "duration", "2h", "repeat", "daily")
	w.pass(3 * time.Minute)
	w.beAway(cupDay - 3*time.Minute)
	w.pass(117 * time.Minute)
	if next := c.repetition().record(); next.Starts != c.record().Starts.Add(2*cupDay) {
		t.Errorf("the next one starts at %v", next.Starts.Time())
	}
}

func TestProcessesWhoseClocksDisagreeSeeNoOutage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "duration", "10m")
	w.stayUpUntil(w.now())
	behind := bot.NewParts(w.store, w.App.Platform, func() time.Time { return w.now().Add(-time.Minute) }, w.App.Log).App
	for range 20 {
		w.pass(5 * time.Second)
		w.check(upkeep.Pulse(t.Context(), behind))
		w.check(upkeep.Pulse(t.Context(), w.App))
	}
	c.wantLeft(500 * time.Second)
}
