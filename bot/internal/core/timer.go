package core

import (
	"context"
	"fmt"
	"time"

	"mastermind/storage"
)

// TimerWork is what a kind of timer does, in the transaction that takes it. Work that finds its subject not due sets
// the timer for when it is, so a lost timer is replaced by one for any time.
type TimerWork func(t *Tx, subject uint64) error

// Knows reports whether this version can do a timer's work. Other timers belong to a
// later version, which may share the database during an upgrade, and are left to it.
func (a *App) Knows(timer storage.Timer) bool {
	return SendsPost(timer) || a.Tables.Timers[timer.Kind] != nil
}

// SendsPost reports whether a timer goes to the outbox, and not to Fire.
func SendsPost(timer storage.Timer) bool { return timer.Kind == storage.SendPost }

// Due lists timers that have fallen due, oldest first, from one of the two lanes.
func (a *App) Due(ctx context.Context, housekeeping bool) ([]storage.Timer, error) {
	return a.DueAfter(ctx, housekeeping, storage.Timer{})
}

// DueAfter continues the list of Due after one of its timers.
func (a *App) DueAfter(ctx context.Context, housekeeping bool, after storage.Timer) (timers []storage.Timer, err error) {
	err = a.store.View(ctx, Everywhere, func(tx *storage.Tx) error {
		timers = tx.TimersAfter(housekeeping, after, storage.At(a.Now()), 4*BatchSize)
		return nil
	})
	return timers, err
}

// Postpone backs off a timer whose work has failed.
func (a *App) Postpone(ctx context.Context, timer storage.Timer) error {
	return a.store.Update(ctx, timer.Scope, func(tx *storage.Tx) error {
		tx.PostponeTimer(timer, storage.At(a.Now()))
		return nil
	})
}

// Timers lists those of one lane that are due by a time. A limit of 0 is none.
func (a *App) Timers(ctx context.Context, housekeeping bool, by time.Time, limit int) (timers []storage.Timer, err error) {
	err = a.store.View(ctx, Everywhere, func(tx *storage.Tx) error {
		timers = tx.Timers(housekeeping, storage.At(by), limit)
		return nil
	})
	return timers, err
}

// Fire does a timer's work, unless another process has.
func (a *App) Fire(ctx context.Context, timer storage.Timer) error {
	work := a.Tables.Timers[timer.Kind]
	if work == nil {
		return fmt.Errorf("timers of kind %d are unknown", timer.Kind)
	}
	return a.UpdateScope(ctx, timer.Scope, func(t *Tx) error {
		if !t.TakeDue(timer) {
			return nil
		}
		return work(t, timer.Subject)
	})
}

// TakeDue leaves a timer that the clock has stepped back from since it was listed, as its work would not be done.
func (t *Tx) TakeDue(timer storage.Timer) bool { return timer.Due <= t.Now && t.TakeTimer(timer) }

// ForgetReceipts drops the receipts of interactions that cannot come again.
func (a *App) ForgetReceipts(ctx context.Context) error {
	return a.InBatches(ctx, Everywhere, func(t *Tx) bool {
		return t.ForgetReceipts(t.Now.Add(-receiptRetention), 4*BatchSize)
	})
}

// Schedule sets a timer in this scope.
func (t *Tx) Schedule(due storage.Instant, kind storage.TimerKind, subject uint64) {
	t.PutTimer(storage.Timer{Due: due, Scope: t.Scope, Kind: kind, Subject: subject})
}

// Reschedule moves a timer whose time a record keeps.
func (t *Tx) Reschedule(kept *storage.Instant, due storage.Instant, kind storage.TimerKind, subject uint64) {
	t.Unschedule(*kept, kind, subject)
	*kept = due
	t.Schedule(due, kind, subject)
}

// Unschedule takes back a timer, unless its time is 0.
func (t *Tx) Unschedule(due storage.Instant, kind storage.TimerKind, subject uint64) {
	if due != 0 {
		t.TakeTimer(storage.Timer{Due: due, Scope: t.Scope, Kind: kind, Subject: subject})
	}
}
