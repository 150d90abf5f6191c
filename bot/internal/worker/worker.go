// Package worker does what the bot does unasked: it fires timers, and sends stored posts.
//
// A timer is a row, taken in the transaction that does its work and only once it is due, so each fires once. One that
// fails waits longer each time, so it starves nobody. One of an unknown kind is left alone, so an older process loses
// none of a newer one's work.
package worker

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
)

const (
	timerPoll        = 500 * time.Millisecond
	housekeepingPoll = 10 * time.Second
	receiptSweep     = time.Minute
	serverSweep      = 6 * time.Hour
	// firstServerSweep is late, so that a crash loop does not list every server each time.
	firstServerSweep = 5 * time.Minute
	// BusyScopes is how many servers' timers run at once, in each lane.
	BusyScopes = 16
)

// Worker is one process's share of the background work.
type Worker struct {
	app    *core.App
	outbox *outbox.Outbox
	pulse  pulse
}

// New returns a worker for an App's timers and posts.
func New(a *core.App, posts *outbox.Outbox) *Worker {
	return &Worker{app: a, outbox: posts, pulse: pulse{turn: make(chan struct{}, 1)}}
}

// Run fires timers and sends stored posts until the context ends. Any number of processes may run it at once.
// While commands cannot reach this one it fires nothing, or contests would close that nobody could play.
func (w *Worker) Run(ctx context.Context, reachable func() bool) {
	var loops sync.WaitGroup
	ready := func() bool { return reachable() && w.CatchUp(ctx) }
	loops.Go(func() {
		w.repeat(ctx, pulseInterval, pulseInterval, "the pulse", func(ctx context.Context) error {
			if reachable() {
				w.beat(ctx, pulseInterval/2)
			}
			return nil
		})
	})
	loops.Go(func() { _ = w.attempt(ctx, "retrying refused posts", w.outbox.RetryRefused) })
	loops.Go(func() { w.runLane(ctx, false, timerPoll, w.app.Posted(), ready) })
	loops.Go(func() { w.runLane(ctx, true, housekeepingPoll, nil, ready) })
	loops.Go(func() { w.repeat(ctx, receiptSweep, receiptSweep, "forgetting receipts", w.app.ForgetReceipts) })
	loops.Go(func() {
		w.repeat(ctx, firstServerSweep, serverSweep, "looking for servers that removed the bot", w.SweepServers)
	})
	loops.Wait()
}

// SweepServers looks for servers that have removed the bot.
func (w *Worker) SweepServers(ctx context.Context) error {
	present, err := w.app.Platform.Guilds(ctx)
	if err != nil {
		return err
	}
	return w.app.Reconcile(ctx, present)
}

func (w *Worker) repeat(ctx context.Context, first, every time.Duration, what string, job func(context.Context) error) {
	for wait := first; ; wait = every {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
			_ = w.attempt(ctx, what, job)
		}
	}
}

// attempt runs background work, which nobody waits for: its errors and panics go to the log.
func (w *Worker) attempt(ctx context.Context, what string, job func(context.Context) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil && ctx.Err() == nil {
			w.app.Log.Error(what+" failed", "error", err)
		}
	}()
	return job(ctx)
}
