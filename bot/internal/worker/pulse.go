package worker

import (
	"context"
	"sync/atomic"
	"time"

	"mastermind/bot/internal/upkeep"
)

const pulseInterval = upkeep.ShortestOutage / 3

// pulse is when this process last noted that the bot is taking commands.
type pulse struct {
	at       atomic.Int64 // in Unix milliseconds
	failures atomic.Int64
	turn     chan struct{} // held while a pulse is stored
}

// CatchUp gives back the time that contests have lost, if this process is new or has been away. It must come before
// each command and each timer, and costs next to nothing otherwise. It reports whether the bot has caught up.
func (w *Worker) CatchUp(ctx context.Context) bool { return w.beat(ctx, upkeep.ShortestOutage) }

// beat stores a pulse, unless there is one that is not older than a time.
func (w *Worker) beat(ctx context.Context, most time.Duration) (ok bool) {
	recent := func() bool { return w.app.Now().Sub(time.UnixMilli(w.pulse.at.Load())).Abs() <= most }
	if recent() {
		return true
	}
	failures := w.pulse.failures.Load()
	select {
	case w.pulse.turn <- struct{}{}:
		defer func() { <-w.pulse.turn }()
	case <-ctx.Done():
		return false
	}
	if recent() {
		return true
	}
	if w.pulse.failures.Load() != failures { // or a crowd would wait for a dead database one after another
		return false
	}
	if w.attempt(ctx, "noting that the bot is up", func(ctx context.Context) error { return upkeep.Pulse(ctx, w.app) }) != nil {
		w.pulse.failures.Add(1)
		return false
	}
	w.pulse.at.Store(w.app.Now().UnixMilli())
	return true
}
