package app

import (
	"context"
	"time"

	"mastermind/storage"
)

// moderatedEvent returns an event to a moderator who can see it.
func (t *txn) moderatedEvent(id uint64) (storage.Event, error) {
	if err := t.needModerator(); err != nil {
		return storage.Event{}, err
	}
	return t.event(id)
}

// moderate runs a moderator's change to an event, and logs it.
func (a *App) moderate(ctx context.Context, c *Caller, entry storage.LogEntry, change func(*txn, storage.Event) error) (Event, error) {
	return update(ctx, a, c, func(t *txn) (Event, error) {
		e, err := t.moderatedEvent(entry.Event)
		if err == nil {
			err = change(t, e)
		}
		if err != nil {
			return Event{}, err
		}
		t.log(entry)
		e, _ = t.Events().Get(e.ID)
		return t.moderatorsView(e), nil
	})
}

// EndEvent closes a running event now.
func (a *App) EndEvent(ctx context.Context, c *Caller, id uint64) (Event, error) {
	return a.moderate(ctx, c, storage.LogEntry{Action: "end", Event: id}, func(t *txn, e storage.Event) error {
		switch e.Stage {
		case storage.Pending:
			return Refusal{Reason: EventNotOpen, Until: e.Starts.Time()}
		case storage.Running:
			return t.closeEvent(e)
		}
		return EventOver
	})
}

// ExtendEvent moves the end of an event whose time is not up.
func (a *App) ExtendEvent(ctx context.Context, c *Caller, id uint64, by time.Duration) (Event, error) {
	entry := storage.LogEntry{Action: "extend", Event: id, Amount: int(by.Seconds())}
	return a.moderate(ctx, c, entry, func(t *txn, e storage.Event) error {
		if !live(e) || t.now >= e.Ends {
			return EventOver
		}
		if by <= 0 || e.Ends.Add(by) > e.Starts.Add(MaxEventLength) {
			return EventLength
		}
		t.moveEnd(&e, e.Ends.Add(by))
		return nil
	})
}

// CancelEvent ends an event with no results, and its repetitions with it. That keeps a winner's role where it is.
func (a *App) CancelEvent(ctx context.Context, c *Caller, id uint64) (Event, error) {
	return a.moderate(ctx, c, storage.LogEntry{Action: "cancel", Event: id}, (*txn).callOff)
}

func (t *txn) callOff(e storage.Event) error {
	if !live(e) {
		return EventOver
	}
	if e.Stage == storage.Running || e.Notice != 0 {
		t.post(postAbout(e, storage.CancellationPost))
	}
	t.refreshPrevious(e)
	_, err := t.stopEvent(e, storage.Cancelled)
	return err
}

// EndSeries lets an event run to its close, and not repeat.
func (a *App) EndSeries(ctx context.Context, c *Caller, id uint64) (Event, error) {
	return a.moderate(ctx, c, storage.LogEntry{Action: "last", Event: id}, func(t *txn, e storage.Event) error {
		if !live(e) {
			return EventOver
		}
		e.Plan.RepeatDays = 0
		t.saveEvent(&e)
		t.refreshPosts(id, 0)
		return nil
	})
}

// Disqualify takes a player out of an event or, with out false, puts them back. It works after the close too.
// barred reports that they are out without ever having entered.
func (a *App) Disqualify(ctx context.Context, c *Caller, id uint64, p Person, out bool, reason string) (e Event, barred bool, err error) {
	entry := storage.LogEntry{Action: "reinstate", Event: id, Target: p.ID, Note: reason}
	if out {
		entry.Action = "disqualify"
	}
	e, err = a.moderate(ctx, c, entry, func(t *txn, e storage.Event) error {
		entrant, entered := t.Entrants(id).Get(p.ID)
		switch {
		case !out && p.ID == c.Player:
			return NotOnYourself
		case !out && !t.isOut(e, p.ID):
			return NotDisqualified
		case !entered && (!live(e) || p.Bot || p.ID == 0):
			return NotEntered
		}
		t.addMember(p, nil)
		barred = out && (entrant.Barred || !entered)
		t.setDisqualified(e, p.ID, out)
		return nil
	})
	return e, barred, err
}

func (t *txn) setDisqualified(e storage.Event, player uint64, out bool) {
	entrant, entered := t.Entrants(e.ID).Get(player)
	entrant.Disqualified, entrant.Barred = out, entrant.Barred || !entered
	t.setAward(player, &entrant, 0)
	if !out && entrant.Barred {
		t.Entrants(e.ID).Delete(player) // they have yet to be admitted, like anyone else
		return
	}
	t.saveEntrant(e, player, entrant)
	if !out && e.Stage == storage.Finished {
		for _, ranking := range eventRankings(e) {
			t.Ranking(ranking).SetHidden(player, false)
		}
		t.saveEntrant(e, player, entrant) // a place still takes play
		t.refreshPosts(e.ID, 0)
	}
	if e, _ = t.Events().Get(e.ID); e.Stage == storage.Finished {
		t.reward(e)
	}
}

// isOut reports whether a player is disqualified from an event, or was kept out of its result by a ban.
func (t *txn) isOut(e storage.Event, player uint64) bool {
	entrant, _ := t.Entrants(e.ID).Get(player)
	return entrant.Disqualified || e.Stage == storage.Finished && t.Ranking(storage.EventRanking.Of(e.ID)).IsHidden(player)
}
