package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"mastermind/bot/internal/app"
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

// runLane fires each scope's timers in order, and several scopes at once. It goes through all that
// are due before it starts again from the oldest, so no backlog of one server hides another's timers.
func (r *router) runLane(ctx context.Context, housekeeping bool, poll time.Duration, wake <-chan struct{}) {
	type outcome struct {
		scope uint64
		ok    bool
	}
	busy, done := map[uint64]bool{}, make(chan outcome, busyScopes)
	ticker := time.NewTicker(poll)
	defer ticker.Stop()
	var round timerRound
	for look := true; ctx.Err() == nil; {
		if look && round.over {
			round = timerRound{}
		}
		for len(busy) < busyScopes && !round.over {
			timers := r.nextScope(ctx, &round, housekeeping, busy)
			if len(timers) > 0 {
				busy[timers[0].Scope] = true
				go func() { done <- outcome{timers[0].Scope, r.fireAll(ctx, timers)} }()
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

// timerRound is one pass over a lane's due timers, in which each scope has one turn.
type timerRound struct {
	waiting []storage.Timer
	last    storage.Timer // of the page that waiting came from
	served  map[uint64]bool
	over    bool
}

// nextScope returns the timers of the next scope in a round, or none if that scope must wait for the next round.
func (r *router) nextScope(ctx context.Context, round *timerRound, housekeeping bool, busy map[uint64]bool) (timers []storage.Timer) {
	if len(round.waiting) == 0 {
		_ = r.attempt(ctx, "reading timers", func(ctx context.Context) (err error) {
			round.waiting, err = r.app.DueAfter(ctx, housekeeping, round.last)
			return err
		})
		if round.over = len(round.waiting) == 0; round.over {
			return nil
		}
		round.last = round.waiting[len(round.waiting)-1]
	}
	scope := round.waiting[0].Scope
	round.waiting = slices.DeleteFunc(round.waiting, func(timer storage.Timer) bool {
		if timer.Scope == scope && app.Knows(timer.Kind) {
			timers = append(timers, timer)
		}
		return timer.Scope == scope
	})
	if len(timers) == 0 {
		return nil
	}
	if round.served == nil {
		round.served = map[uint64]bool{}
	}
	if round.served[scope] || busy[scope] {
		timers = nil
	}
	round.served[scope] = true
	return timers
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
		if err != nil {
			_ = r.attempt(ctx, "postponing a timer", func(ctx context.Context) error { return r.app.Postpone(ctx, timer) })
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
