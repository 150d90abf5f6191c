package upkeep

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/feature/event"
	"mastermind/storage"
)

// ShortestOutage is the least time without a pulse that counts as one.
const ShortestOutage = 15 * time.Second

// Pulse notes that the bot is taking commands. If no process has for a while, it first gives the lost time back,
// so it must come before any timer or command that could find a deadline passed.
func Pulse(ctx context.Context, a *core.App) error {
	if err := FinishRestore(ctx, a); err != nil && !errors.Is(err, errLeft) {
		return err
	}
	var last storage.Instant
	var found bool
	err := a.ViewScope(ctx, core.Everywhere, func(t *core.Tx) error {
		last, found = t.Pulse()
		return nil
	})
	switch {
	case err != nil:
	case !found:
		err = scheduleEverywhere(ctx, a, storage.UpgradeServer)
	case last.Time().Sub(a.Now()) > core.MostSkew:
		err = scheduleEverywhere(ctx, a, storage.FollowClock)
	case last != 0 && a.Now().Sub(last.Time()) > ShortestOutage:
		err = makeUpFor(ctx, a, last)
	}
	if err != nil {
		return err
	}
	return a.UpdateScope(ctx, core.Everywhere, func(t *core.Tx) error {
		// A process whose clock is behind must not turn it back, or the others would see an outage at each beat.
		if last, _ := t.Pulse(); last <= t.Now || last > t.Now.Add(core.MostSkew) {
			t.PutPulse(t.Now)
		}
		return nil
	})
}

// makeUpFor finds the contests that an outage may have touched by their timers. Doing it twice gives nothing twice.
func makeUpFor(ctx context.Context, a *core.App, since storage.Instant) error {
	now := storage.At(a.Now())
	timers, err := a.Timers(ctx, false, now.Add(2*event.MaxLength).Time(), 0)
	duels := map[uint64][]uint64{} // by scope; one that has only events is there without any
	for _, timer := range timers {
		switch {
		case duel.MayHaveLostTime(timer, since, now):
			duels[timer.Scope] = append(duels[timer.Scope], timer.Subject)
		case timer.Kind == storage.AdvanceEvent && duels[timer.Scope] == nil:
			duels[timer.Scope] = nil
		}
	}
	var group errgroup.Group
	group.SetLimit(16)
	for scope, ids := range duels {
		group.Go(func() error {
			err := a.UpdateScope(ctx, scope, func(t *core.Tx) error { return giveTimeBack(t, since, ids) })
			if errors.Is(err, storage.ErrNotSaved) || errors.Is(err, storage.ErrUnconfirmed) || ctx.Err() != nil {
				return err
			}
			return nil // one server's damaged records must not hold up the bot. Its own timers will report them
		})
	}
	return errors.Join(err, group.Wait())
}

func giveTimeBack(t *core.Tx, since storage.Instant, duels []uint64) error {
	for _, id := range duels {
		duel.GiveTimeBack(t, id, since)
	}
	return event.GiveTimeBack(t, since)
}

// scheduleEverywhere gives each server a timer that is due before any other.
func scheduleEverywhere(ctx context.Context, a *core.App, kind storage.TimerKind) error {
	var from uint64
	return a.InBatches(ctx, core.Everywhere, func(t *core.Tx) bool {
		from = core.VisitBatch(t.Servers(), from, func(server uint64, _ storage.Server) {
			t.PutTimer(storage.Timer{Due: storage.AtOnce, Scope: server, Kind: kind})
		})
		return from == 0
	})
}
