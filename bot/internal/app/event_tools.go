package app

import (
	"context"
	"time"

	"mastermind/storage"
)

// moderate runs a moderator's change to an event, and logs it.
func (a *App) moderate(ctx context.Context, c *Caller, deed storage.Deed, change func(*txn, storage.Event) error) (Event, error) {
	return update(ctx, a, c, func(t *txn) (Event, error) {
		if err := t.needModerator(); err != nil {
			return Event{}, err
		}
		e, found := t.Events().Get(deed.Event)
		if !found {
			return Event{}, NoEvent
		}
		if err := change(t, e); err != nil {
			return Event{}, err
		}
		t.log(deed)
		e, _ = t.Events().Get(e.ID)
		return t.eventView(e), nil
	})
}

// decide is moderate for a change that can affect who wins.
func (a *App) decide(ctx context.Context, c *Caller, deed storage.Deed, change func(*txn, storage.Event) error) (Event, error) {
	e, err := a.Event(ctx, c, deed.Event, PreferPlayed)
	if err == nil {
		err = mayDecideRole(ctx, c, e.WinnerRole)
	}
	if err != nil {
		return Event{}, err
	}
	return a.moderate(ctx, c, deed, func(t *txn, now storage.Event) error {
		if now.Plan.WinnerRole != e.WinnerRole {
			return EditedMeanwhile
		}
		t.sponsorRole(e.WinnerRole)
		return change(t, now)
	})
}

// MayEndEvent tells a moderator what would refuse EndEvent, before they are asked to confirm it.
func (a *App) MayEndEvent(ctx context.Context, c *Caller, e Event) error {
	if e.Stage == Pending {
		return Refusal{Reason: EventNotOpen, Until: e.Starts}
	}
	return mayDecideRole(ctx, c, e.WinnerRole)
}

// EndEvent closes a running event now.
func (a *App) EndEvent(ctx context.Context, c *Caller, id uint64) (Event, error) {
	return a.decide(ctx, c, storage.Deed{Action: "end", Event: id}, func(t *txn, e storage.Event) error {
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
	deed := storage.Deed{Action: "extend", Event: id, Amount: int(by.Seconds())}
	return a.decide(ctx, c, deed, func(t *txn, e storage.Event) error {
		if !live(e) || t.now >= e.Ends {
			return EventOver
		}
		if e.Ends = e.Ends.Add(by); by <= 0 || e.Ends > e.Starts.Add(MaxEventLength) {
			return EventLength
		}
		t.saveEvent(&e)
		if extended := t.format(e).extended; extended != nil {
			extended(t, e, by)
		}
		t.refreshPosts(id, 0)
		return nil
	})
}

// MayCancelEvent tells a moderator what would refuse CancelEvent, before they are asked to confirm it.
func (a *App) MayCancelEvent(ctx context.Context, c *Caller, e Event) error {
	return mayDecideRole(ctx, c, e.WinnerRole)
}

// CancelEvent ends an event with no results, and its repetitions with it. That keeps a winner's role where it is.
func (a *App) CancelEvent(ctx context.Context, c *Caller, id uint64) (Event, error) {
	return a.decide(ctx, c, storage.Deed{Action: "cancel", Event: id}, (*txn).callOff)
}

func (t *txn) callOff(e storage.Event) error {
	if !live(e) {
		return EventOver
	}
	if e.Stage == storage.Running || e.Notice != 0 {
		t.postAbout(e, storage.CancellationPost)
	}
	t.refreshPrevious(e)
	_, err := t.stopEvent(e, storage.Cancelled)
	return err
}

// EndSeries lets an event run to its close, and not repeat.
func (a *App) EndSeries(ctx context.Context, c *Caller, id uint64) (Event, error) {
	return a.decide(ctx, c, storage.Deed{Action: "last", Event: id}, func(t *txn, e storage.Event) error {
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
	deed := storage.Deed{Action: "reinstate", Event: id, Target: p.ID, Note: reason}
	if out {
		deed.Action = "disqualify"
	}
	e, err = a.decide(ctx, c, deed, func(t *txn, e storage.Event) error {
		entrant, entered := t.Entrants(id).Get(p.ID)
		switch {
		case !out && !entrant.Disqualified:
			return NotDisqualified
		case !entered && (!live(e) || p.Bot || p.ID == 0):
			return NotEntered
		}
		t.addMember(p, nil)
		entrant.Disqualified, entrant.Barred = out, entrant.Barred || !entered
		barred = out && entrant.Barred
		t.setAward(p.ID, &entrant, 0)
		if !out && entrant.Barred {
			t.Entrants(id).Delete(p.ID) // they have yet to be admitted, like anyone else
			return nil
		}
		t.saveEntrant(e, p.ID, entrant)
		if e, _ = t.Events().Get(id); e.Stage == storage.Finished {
			t.reward(e)
		}
		return nil
	})
	return e, barred, err
}
