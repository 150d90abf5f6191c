package worker

import (
	"context"
	"errors"
	"slices"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// runLane fires each scope's timers in order, and several scopes at once. It goes through all that
// are due before it starts again from the oldest, so no backlog of one server hides another's timers.
func (w *Worker) runLane(ctx context.Context, housekeeping bool, poll time.Duration, wake <-chan struct{}, ready func() bool) {
	type outcome struct {
		scope uint64
		ok    bool
	}
	busy, done := map[uint64]bool{}, make(chan outcome, BusyScopes)
	ticker := time.NewTicker(poll)
	defer ticker.Stop()
	var round timerRound
	for look := true; ctx.Err() == nil; {
		if look && round.over {
			round = timerRound{}
		}
		for len(busy) < BusyScopes && !round.over && ready() {
			timers := w.nextScope(ctx, &round, housekeeping, busy)
			if len(timers) > 0 {
				busy[timers[0].Scope] = true
				go func() { done <- outcome{timers[0].Scope, w.FireAll(ctx, timers)} }()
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
func (w *Worker) nextScope(ctx context.Context, round *timerRound, housekeeping bool, busy map[uint64]bool) (timers []storage.Timer) {
	if len(round.waiting) == 0 {
		_ = w.attempt(ctx, "reading timers", func(ctx context.Context) (err error) {
			round.waiting, err = w.app.DueAfter(ctx, housekeeping, round.last)
			return err
		})
		if round.over = len(round.waiting) == 0; round.over {
			return nil
		}
		round.last = round.waiting[len(round.waiting)-1]
	}
	scope := round.waiting[0].Scope
	round.waiting = slices.DeleteFunc(round.waiting, func(timer storage.Timer) bool {
		if timer.Scope == scope && w.app.Knows(timer) {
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

// FireAll fires timers in order, backs off those that fail, and reports whether none did.
func (w *Worker) FireAll(ctx context.Context, timers []storage.Timer) (ok bool) {
	ok = true
	for _, timer := range timers {
		fire := w.app.Fire
		if core.SendsPost(timer) {
			fire = w.outbox.Deliver
		}
		err := w.attempt(ctx, "firing a timer", func(ctx context.Context) error { return fire(ctx, timer) })
		if ok = ok && err == nil; ctx.Err() != nil || errors.Is(err, storage.ErrNotSaved) {
			break // the others would fail alike
		}
		if err != nil {
			_ = w.attempt(ctx, "postponing a timer", func(ctx context.Context) error { return w.app.Postpone(ctx, timer) })
		}
	}
	return ok
}
