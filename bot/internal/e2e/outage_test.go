package e2e

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

func wantLeft(c *bottest.Cup, left time.Duration) {
	c.T.Helper()
	if e := c.Record(); e.Stage != storage.Running || e.Ends.Time().Sub(c.Now()) != left {
		c.T.Fatalf("at stage %d, %v are left; want %v", e.Stage, e.Ends.Time().Sub(c.Now()), left)
	}
}

func TestACupGetsBackTheTimeThatAnOutageTook(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "duration", "2h", "ranking", "raw")
	c.Entrant("Early", 5)
	ada := c.Entrant("Ada")
	open := c.Board(ada).Miss(1)
	w.Pass(3 * time.Minute)
	w.BeAway(5 * time.Hour)
	wantLeft(c, 117*time.Minute)
	c.WantPinged("I was offline", ada.ID)
	w.Says(c.Posted("I was offline")[0], bottest.Relative(c.Record().Ends))
	w.Says(c.Announcement(), bottest.Relative(c.Record().Ends))

	w.Update(0, func(tx *storage.Tx) { tx.PutPulse(storage.At(w.Now().Add(-5 * time.Hour))) })
	w.Check(upkeep.Pulse(t.Context(), w.App)) // as another process would, that came back at the same time
	wantLeft(c, 117*time.Minute)
	open.Win()
	w.Pass(117 * time.Minute)
	w.Says(c.Final(), "The winner is Ada")
	c.WantPosts(1, "I was offline")
}

func TestShortOutagesCountOnceTheyAddUpToATenth(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "duration", "100m")
	w.BeAway(6 * time.Minute)
	wantLeft(c, 94*time.Minute)
	c.WantPosts(0, "I was offline")
	w.BeAway(4 * time.Minute)
	wantLeft(c, 100*time.Minute)
	c.WantPosts(1, "I was offline")
}

func TestAnOutageOverTheStartDelaysAnEventUnlessItMissedAllOfIt(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	late := w.OpenCup(w.NewModerator("Host"), "start", "in 1h", "duration", "2h", "format", "together")
	missed := w.OpenCup(late.Host.InNewChannel(), "start", "in 1h")
	w.BeAway(177 * time.Minute)
	wantLeft(late, 2*time.Hour)
	late.WantPosts(1, "I was offline")
	late.WantPosts(1, "A new board is up")
	w.Says(missed.Final(), "nobody could play")
}

func TestNobodyForfeitsADuelForAnOutage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	bo := ada.Beside("Bo")
	duel := w.DuelOn(ada, bo)
	w.DuelBoardOf(ada, duel).Miss(9).Win()
	w.BeAway(3 * bottest.Day)
	w.Pass(bottest.Day - time.Second)
	w.DuelBoardOf(bo, duel).Win()
	w.Says(w.DuelPosted(ada.Channel, 0), "Bo wins")
}

func TestNothingClosesWhileCommandsCannotReachTheBot(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	w.StayUpUntil(w.Now())
	w.SetClock(w.Now().Add(3 * time.Hour))
	var reachable atomic.Bool
	var looks atomic.Int64
	ctx, stop := context.WithCancel(t.Context())
	var worker sync.WaitGroup
	worker.Go(func() { w.Worker.Run(ctx, func() bool { looks.Add(1); return reachable.Load() }) })
	defer worker.Wait()
	defer stop()
	w.Await("the worker has had its chances", func() bool { return looks.Load() > 3 })
	wantLeft(c, -2*time.Hour)
	reachable.Store(true)
	awaitPost(c, "I was offline")
	wantLeft(c, time.Hour)
}

func TestARepetitionThatOvertimeHasEatenIsPassedOver(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "duration", "2h", "repeat", "daily")
	w.Pass(3 * time.Minute)
	w.BeAway(bottest.Day - 3*time.Minute)
	w.Pass(117 * time.Minute)
	if next := c.Repetition().Record(); next.Starts != c.Record().Starts.Add(2*bottest.Day) {
		t.Errorf("the next one starts at %v", next.Starts.Time())
	}
}

func TestProcessesWhoseClocksDisagreeSeeNoOutage(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "duration", "10m")
	w.StayUpUntil(w.Now())
	behind := bot.NewParts(w.Store, w.App.Platform, func() time.Time { return w.Now().Add(-time.Minute) }, w.App.Log).App
	for range 20 {
		w.Pass(5 * time.Second)
		w.Check(upkeep.Pulse(t.Context(), behind))
		w.Check(upkeep.Pulse(t.Context(), w.App))
	}
	wantLeft(c, 500*time.Second)
}
