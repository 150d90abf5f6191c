package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"mastermind/storage"
)

const (
	timerPoll        = 500 * time.Millisecond
	housekeepingPoll = 10 * time.Second
	receiptSweep     = time.Minute
	serverSweep      = 6 * time.Hour
	// firstServerSweep is late, so that a crash loop does not list every server each time.
	firstServerSweep = 5 * time.Minute
	// busyScopes is how many servers' timers run at once, in each lane.
	busyScopes = 16
)

// work fires timers and sends stored posts until the context ends. Any number of processes may run it at once.
func (r *router) work(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { _ = r.attempt(ctx, "retrying refused posts", r.app.RetryRefused) })
	loops.Go(func() { r.runLane(ctx, false, timerPoll, r.app.Posted()) })
	loops.Go(func() { r.runLane(ctx, true, housekeepingPoll, nil) })
	loops.Go(func() { r.repeat(ctx, receiptSweep, receiptSweep, "forgetting receipts", r.app.ForgetReceipts) })
	loops.Go(func() {
		r.repeat(ctx, firstServerSweep, serverSweep, "looking for servers that removed the bot", r.sweepServers)
	})
	loops.Wait()
}

func (r *router) sweepServers(ctx context.Context) error {
	present, err := r.platform.Guilds(ctx)
	if err != nil {
		return err
	}
	return r.app.Reconcile(ctx, present)
}

func (r *router) repeat(ctx context.Context, first, every time.Duration, what string, job func(context.Context) error) {
	for wait := first; ; wait = every {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
			_ = r.attempt(ctx, what, job)
		}
	}
}

// runLane fires each scope's timers in order, and several scopes at once, so that one slow channel holds up no other server.
func (r *router) runLane(ctx context.Context, housekeeping bool, poll time.Duration, wake <-chan struct{}) {
	type outcome struct {
		scope uint64
		ok    bool
	}
	busy, done := map[uint64]bool{}, make(chan outcome, busyScopes)
	ticker := time.NewTicker(poll)
	defer ticker.Stop()
	var waiting []storage.Timer
	for look := true; ctx.Err() == nil; {
		if look && len(waiting) == 0 {
			_ = r.attempt(ctx, "reading timers", func(ctx context.Context) (err error) {
				waiting, err = r.app.Due(ctx, housekeeping)
				return err
			})
		}
		for len(waiting) > 0 && len(busy) < busyScopes {
			var timers []storage.Timer
			scope := waiting[0].Scope
			if timers, waiting = splitScope(waiting, scope); !busy[scope] {
				busy[scope] = true
				go func() { done <- outcome{scope, r.fireAll(ctx, timers)} }()
			}
		}
		select {
		case o := <-done:
			delete(busy, o.scope)
			look = o.ok // after a failure, wait for the next tick
		case <-ticker.C:
			look = true
		case <-wake:
			look = true
		case <-ctx.Done():
		}
	}
	for range busy {
		<-done
	}
}

func splitScope(timers []storage.Timer, scope uint64) (in, others []storage.Timer) {
	others = timers[:0]
	for _, timer := range timers {
		if timer.Scope == scope {
			in = append(in, timer)
		} else {
			others = append(others, timer)
		}
	}
	return in, others
}

func (r *router) fireAll(ctx context.Context, timers []storage.Timer) (ok bool) {
	ok = true
	for _, timer := range timers {
		fire := r.app.Fire
		if timer.Kind == storage.SendPost {
			fire = r.deliver
		}
		err := r.attempt(ctx, "firing a timer", func(ctx context.Context) error { return fire(ctx, timer) })
		if ok = ok && err == nil; ctx.Err() != nil || errors.Is(err, storage.ErrNotSaved) {
			break // the others would fail alike
		}
	}
	return ok
}

// attempt runs background work, which nobody waits for: its errors and panics go to the log.
func (r *router) attempt(ctx context.Context, what string, job func(context.Context) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil && ctx.Err() == nil {
			r.log.Error(what+" failed", "error", err)
		}
	}()
	return job(ctx)
}
