package app

import (
	"context"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// everywhere is the scope of work that belongs to no server and no user.
const everywhere = 0

// Due lists timers that have fallen due, oldest first, from one of the two lanes.
func (a *App) Due(ctx context.Context, housekeeping bool) ([]storage.Timer, error) {
	return a.timers(ctx, housekeeping, a.now(), 4*batch)
}

func (a *App) timers(ctx context.Context, housekeeping bool, by time.Time, limit int) (timers []storage.Timer, err error) {
	err = a.store.View(ctx, everywhere, func(tx *storage.Tx) error {
		timers = tx.Timers(housekeeping, storage.At(by), limit)
		return nil
	})
	return timers, err
}

// Fire does a timer's work, unless another process has. A SendPost timer goes to Claim instead.
func (a *App) Fire(ctx context.Context, timer storage.Timer) error {
	return a.write(ctx, timer.Scope, func(t *txn) error {
		if !t.TakeTimer(timer) {
			return nil
		}
		switch id := timer.Subject; timer.Kind {
		case storage.TendBoard:
			return t.tendBoard(id)
		case storage.TendDuel:
			return t.tendDuel(id)
		case storage.TendEvent:
			return t.tendEvent(id)
		case storage.ErasePlayer:
			return t.erase(id)
		case storage.AwardEvent:
			t.awardEvent(id)
		case storage.CloseDay:
			t.closeDay(league.Day(id))
		case storage.CloseSeason:
			t.closeSeason(league.Season(id))
		case storage.DropMark:
			t.dropMark(id)
		case storage.ClearRanking:
			if !t.Ranking(storage.RankingID(id)).Clear(batch) {
				t.schedule(t.now, storage.ClearRanking, id)
			}
		}
		return nil
	})
}

// inBatches repeats a step, each in a transaction of its own, until it reports that it is done.
func (a *App) inBatches(ctx context.Context, scope uint64, step func(*txn) (done bool)) (err error) {
	for done := false; !done && err == nil; {
		err = a.write(ctx, scope, func(t *txn) error {
			done = step(t)
			return nil
		})
	}
	return err
}

// ForgetReceipts drops the receipts of interactions that cannot come again.
func (a *App) ForgetReceipts(ctx context.Context) error {
	return a.inBatches(ctx, everywhere, func(t *txn) bool {
		return t.ForgetReceipts(t.now.Add(-receiptRetention), 4*batch)
	})
}
