package app

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"mastermind/storage"
)

const (
	// ShortestOutage is the least time without a pulse that counts as one.
	ShortestOutage = 15 * time.Second
	// realShare is the part of a contest that must be lost before it is given back: a tenth.
	realShare = 10
	// mostSkew tells another process's clock from one that was wrong, and has been put right.
	mostSkew = time.Hour
)

// Pulse notes that the bot is taking commands. If no process has for a while, it first gives the lost time back,
// so it must come before any timer or command that could find a deadline passed.
func (a *App) Pulse(ctx context.Context) error {
	if _, err := a.FinishRestore(ctx); err != nil {
		return err
	}
	var last storage.Instant
	var found bool
	err := a.read(ctx, everywhere, func(t *txn) error {
		last, found = t.Pulse()
		return nil
	})
	switch {
	case err != nil:
	case !found:
		err = a.scheduleEverywhere(ctx, storage.UpgradeServer)
	case last.Time().Sub(a.now()) > mostSkew:
		err = a.scheduleEverywhere(ctx, storage.FollowClock)
	case last != 0 && a.now().Sub(last.Time()) > ShortestOutage:
		err = a.makeUpFor(ctx, last)
	}
	if err != nil {
		return err
	}
	return a.write(ctx, everywhere, func(t *txn) error {
		// A process whose clock is behind must not turn it back, or the others would see an outage at each beat.
		if last, _ := t.Pulse(); last <= t.now || last > t.now.Add(mostSkew) {
			t.PutPulse(t.now)
		}
		return nil
	})
}

// makeUpFor finds the contests that an outage may have touched by their timers. Doing it twice gives nothing twice.
func (a *App) makeUpFor(ctx context.Context, since storage.Instant) error {
	now := storage.At(a.now())
	timers, err := a.timers(ctx, false, now.Add(2*MaxEventLength).Time(), 0)
	duels := map[uint64][]uint64{} // by scope; one that has only events is there without any
	for _, timer := range timers {
		switch {
		case timer.Kind == storage.ExpireDuel && timer.Due <= now.Add(duelLength) && now >= since.Add(duelLength/realShare):
			duels[timer.Scope] = append(duels[timer.Scope], timer.Subject)
		case timer.Kind == storage.AdvanceEvent && duels[timer.Scope] == nil:
			duels[timer.Scope] = nil
		}
	}
	var group errgroup.Group
	group.SetLimit(16)
	for scope, ids := range duels {
		group.Go(func() error {
			err := a.write(ctx, scope, func(t *txn) error { return t.giveTimeBack(since, ids) })
			if errors.Is(err, ErrNotSaved) || errors.Is(err, ErrUnconfirmed) || ctx.Err() != nil {
				return err
			}
			return nil // one server's damaged records must not hold up the bot. Its own timers will report them
		})
	}
	return errors.Join(err, group.Wait())
}

func (t *txn) giveTimeBack(since storage.Instant, duels []uint64) error {
	for _, id := range duels {
		duel, _ := t.Duels().Get(id)
		lost := min(t.now, duel.Deadline).Sub(max(since, duel.LostUntil))
		if duel.Stage == storage.Running && lost >= duelLength/realShare {
			duel.Deadline, duel.LostUntil = max(duel.Deadline, t.now).Add(lost), t.now
			t.saveDuel(duel)
		}
	}
	for _, e := range t.events() {
		// One that was missed whole is not held at some other hour: nobody has played, and nobody wins.
		if e.Stage == storage.Running || e.Stage == storage.Pending && t.now < e.Ends {
			if err := t.giveEventTimeBack(e, since); err != nil {
				return err
			}
		}
	}
	return nil
}

// giveEventTimeBack adds up what an event has lost, until that is a real share of it. In a knockout, what counts is
// the time to turn up in.
func (t *txn) giveEventTimeBack(e storage.Event, since storage.Instant) error {
	since = max(since, e.Starts, e.LostUntil)
	lost := min(t.now, e.Ends).Sub(since)
	if lost <= 0 {
		return nil
	}
	e.Lost, e.LostUntil = e.Lost+lost, t.now
	k, whole := t.knockout(e), e.Plan.Length
	if k.round() > 0 {
		whole /= time.Duration(k.rounds() * turnUpShare)
	}
	if e.Lost < whole/realShare {
		t.Events().Put(e.ID, e)
		return nil
	}
	by := max(e.Ends, t.now).Add(e.Lost) - e.Ends
	e.Ends, e.Lost = e.Ends+by, 0
	e.LastCalled = e.LastCalled || t.now >= lastCallAt(e) // the post below calls them
	t.saveEvent(&e)
	t.refreshPosts(e.ID, 0)
	var players []uint64
	switch {
	case e.Stage == storage.Pending: // its start pings them
		if err := t.openEvent(e); err != nil {
			return err
		}
	case k.round() > 0:
		k.delay(by, since)
		players = k.playing()
	default:
		players = t.entrantsToPing(e, t.format(e).boardsLeft)
	}
	if len(players) == 0 {
		t.post(postAbout(e, storage.OvertimePost))
	}
	t.postPings(postAbout(e, storage.OvertimePost), 0, players)
	return nil
}
