package app

import (
	"context"
	"fmt"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// everywhere is the scope of work that belongs to no server and no user.
const everywhere = 0

// Knows reports whether this version can do a timer's work. Other timers belong to a
// later version, which may share the database during an upgrade, and are left to it.
func Knows(timer Timer) bool { return SendsPost(timer) || timerWork(timer.Kind) != nil }

// Timer is work that falls due.
type Timer = storage.Timer

// SendsPost reports whether a timer goes to Claim, and not to Fire.
func SendsPost(timer Timer) bool { return timer.Kind == storage.SendPost }

// Due lists timers that have fallen due, oldest first, from one of the two lanes.
func (a *App) Due(ctx context.Context, housekeeping bool) ([]storage.Timer, error) {
	return a.DueAfter(ctx, housekeeping, storage.Timer{})
}

// DueAfter continues the list of Due after one of its timers.
func (a *App) DueAfter(ctx context.Context, housekeeping bool, after storage.Timer) (timers []storage.Timer, err error) {
	err = a.store.View(ctx, everywhere, func(tx *storage.Tx) error {
		timers = tx.TimersAfter(housekeeping, after, storage.At(a.now()), 4*batch)
		return nil
	})
	return timers, err
}

// Postpone backs off a timer whose work has failed.
func (a *App) Postpone(ctx context.Context, timer storage.Timer) error {
	return a.store.Update(ctx, timer.Scope, func(tx *storage.Tx) error {
		tx.PostponeTimer(timer, storage.At(a.now()))
		return nil
	})
}

func (a *App) timers(ctx context.Context, housekeeping bool, by time.Time, limit int) (timers []storage.Timer, err error) {
	err = a.store.View(ctx, everywhere, func(tx *storage.Tx) error {
		timers = tx.Timers(housekeeping, storage.At(by), limit)
		return nil
	})
	return timers, err
}

// Fire does a timer's work, unless another process has.
func (a *App) Fire(ctx context.Context, timer storage.Timer) error {
	work := timerWork(timer.Kind)
	if work == nil {
		return fmt.Errorf("timers of kind %d are unknown", timer.Kind)
	}
	return a.write(ctx, timer.Scope, func(t *txn) error {
		if !t.takeDue(timer) {
			return nil
		}
		return work(t, timer.Subject)
	})
}

// takeDue leaves a timer that the clock has stepped back from since it was listed, as its work would not be done.
func (t *txn) takeDue(timer storage.Timer) bool { return timer.Due <= t.now && t.TakeTimer(timer) }

// timerWork is what a kind of timer does. Work that finds its subject not due sets the timer for when it is, so
// a lost timer is replaced by one for any time.
func timerWork(kind storage.TimerKind) func(t *txn, subject uint64) error {
	switch kind {
	case storage.ExpireBoard:
		return (*txn).onBoardTimer
	case storage.ExpireDuel:
		return (*txn).onDuelTimer
	case storage.AdvanceEvent:
		return (*txn).onEventTimer
	case storage.RemindEvent:
		return func(t *txn, id uint64) error { t.onReminder(id); return nil }
	case storage.LiftBan:
		return (*txn).onBanTimer
	case storage.RescoreEvent:
		return func(t *txn, id uint64) error { t.rescore(id); return nil }
	case storage.JudgeBracket:
		return (*txn).onBracketTimer
	case storage.ErasePlayer:
		return (*txn).continueErasure
	case storage.AwardEvent:
		return func(t *txn, id uint64) error { t.awardEvent(id); return nil }
	case storage.CloseDay:
		return func(t *txn, id uint64) error { t.closeDay(league.Day(id)); return nil }
	case storage.CloseSeason:
		return func(t *txn, id uint64) error { t.closeSeason(league.Season(id)); return nil }
	case storage.PassTitles:
		return func(t *txn, _ uint64) error { t.passTitles(); return nil }
	case storage.TurnLive:
		return func(t *txn, _ uint64) error { t.turnLive(); return nil }
	case storage.LapsePing:
		return (*txn).onPingTimer
	case storage.UpgradeServer:
		return (*txn).upgrade
	case storage.CarryForward:
		return (*txn).onRestoreTimer
	case storage.FollowClock:
		return func(t *txn, _ uint64) error { t.followClock(); return nil }
	case storage.DropErased:
		return (*txn).onErasedTimer
	case storage.DropSentPost:
		return (*txn).onSentPostTimer
	case storage.DropCounter:
		return func(t *txn, id uint64) error { t.dropCounter(id); return nil }
	case storage.ClearRanking:
		return (*txn).clearRanking
	}
	return nil
}

func (t *txn) clearRanking(id uint64) error {
	if !t.Ranking(storage.RankingID(id)).Clear(batch) {
		t.schedule(t.now, storage.ClearRanking, id)
	}
	return nil
}

// ForgetReceipts drops the receipts of interactions that cannot come again.
func (a *App) ForgetReceipts(ctx context.Context) error {
	return a.inBatches(ctx, everywhere, func(t *txn) bool {
		return t.ForgetReceipts(t.now.Add(-receiptRetention), 4*batch)
	})
}

// scheduleEverywhere gives each server a timer that is due before any other.
func (a *App) scheduleEverywhere(ctx context.Context, kind storage.TimerKind) error {
	var from uint64
	return a.inBatches(ctx, everywhere, func(t *txn) bool {
		from = visitBatch(t.Servers(), from, func(server uint64, _ storage.Server) {
			t.PutTimer(storage.Timer{Due: storage.AtOnce, Scope: server, Kind: kind})
		})
		return from == 0
	})
}
