package app

import (
	"context"
	"slices"
	"time"

	"mastermind/storage"
)

// Agenda is a server's events, live ones first, and the posts that Discord refuses.
type Agenda struct {
	Events  []storage.Event
	Refused []storage.Post
}

// Agenda returns the server's events. Only moderators learn of refused posts.
func (a *App) Agenda(ctx context.Context, c *Caller) (Agenda, error) {
	return view(ctx, a, c, func(t *txn) (Agenda, error) {
		agenda := Agenda{Events: t.events()}
		if c.Look.Moderator { // the oldest are those that have been refused longest
			visitBatch(t.Posts(), 0, func(_ uint64, post storage.Post) {
				if post.Refused {
					agenda.Refused = append(agenda.Refused, post)
				}
			})
		}
		return agenda, t.needServer()
	})
}

// Want says which event is meant when a command names none.
type Want uint8

// The wants.
const (
	WantPlayed Want = iota // the running one, else the latest finished
	WantLive               // the running one, else the scheduled one
)

// Event returns an event to a moderator; 0 is the one that they must mean.
func (a *App) Event(ctx context.Context, c *Caller, id uint64, want Want) (storage.Event, error) {
	return view(ctx, a, c, func(t *txn) (storage.Event, error) {
		if err := t.needModerator(); err != nil {
			return storage.Event{}, err
		}
		e, err := t.event(id, want)
		if err == nil && want == WantLive && !live(e) {
			err = EventOver
		}
		return e, err
	})
}

func (t *txn) event(id uint64, want Want) (storage.Event, error) {
	if id != 0 {
		e, found := t.Events().Get(id)
		if !found {
			return e, NoEvent
		}
		return e, nil
	}
	events := t.events()
	stages := []storage.Stage{storage.Running, storage.Finished, storage.Pending}
	if want == WantLive {
		stages = []storage.Stage{storage.Running, storage.Pending}
	}
	for _, stage := range stages {
		fitting := slices.DeleteFunc(slices.Clone(events), func(e storage.Event) bool { return e.Stage != stage })
		here := slices.DeleteFunc(slices.Clone(fitting), func(e storage.Event) bool { return e.Plan.Channel != t.caller.Channel })
		if len(here) > 0 {
			fitting = here
		}
		switch {
		case len(fitting) > 1 && stage != storage.Finished:
			return storage.Event{}, WhichEvent
		case len(fitting) > 0:
			return fitting[0], nil
		}
	}
	return storage.Event{}, NoEvent
}

// moderate runs a moderator's change to an event, and logs it.
func (a *App) moderate(ctx context.Context, c *Caller, deed storage.Deed, change func(*txn, storage.Event) error) (storage.Event, error) {
	return update(ctx, a, c, func(t *txn) (storage.Event, error) {
		if err := t.needModerator(); err != nil {
			return storage.Event{}, err
		}
		e, found := t.Events().Get(deed.Event)
		if !found {
			return e, NoEvent
		}
		if err := change(t, e); err != nil {
			return e, err
		}
		t.log(deed)
		e, _ = t.Events().Get(e.ID)
		return e, nil
	})
}

// EndEvent closes a running event now.
func (a *App) EndEvent(ctx context.Context, c *Caller, id uint64) (storage.Event, error) {
	return a.moderate(ctx, c, storage.Deed{Action: "end", Event: id}, func(t *txn, e storage.Event) error {
		switch e.Stage {
		case storage.Pending:
			return Refusal{Reason: EventNotOpen, Until: e.Starts}
		case storage.Running:
			return t.closeEvent(e)
		}
		return EventOver
	})
}

// ExtendEvent moves the end of an event whose time is not up.
func (a *App) ExtendEvent(ctx context.Context, c *Caller, id uint64, by time.Duration) (storage.Event, error) {
	deed := storage.Deed{Action: "extend", Event: id, Amount: int(by.Seconds())}
	return a.moderate(ctx, c, deed, func(t *txn, e storage.Event) error {
		if !live(e) || t.now >= e.Ends {
			return EventOver
		}
		if e.Ends = e.Ends.Add(by); by <= 0 || e.Ends > e.Starts.Add(MaxEventLength) {
			return EventLength
		}
		t.saveEvent(&e)
		t.refresh(id, 0)
		return nil
	})
}

// CancelEvent ends an event with no results, and its repetitions with it.
func (a *App) CancelEvent(ctx context.Context, c *Caller, id uint64) (storage.Event, error) {
	return a.moderate(ctx, c, storage.Deed{Action: "cancel", Event: id}, func(t *txn, e storage.Event) error {
		if !live(e) {
			return EventOver
		}
		if e.Stage == storage.Running {
			t.postAbout(e, storage.CancellationPost)
		}
		_, err := t.halt(e, storage.Cancelled)
		return err
	})
}

// EndSeries lets an event run to its close, and not repeat.
func (a *App) EndSeries(ctx context.Context, c *Caller, id uint64) (storage.Event, error) {
	return a.moderate(ctx, c, storage.Deed{Action: "last", Event: id}, func(t *txn, e storage.Event) error {
		if !live(e) {
			return EventOver
		}
		e.Plan.RepeatDays = 0
		t.saveEvent(&e)
		t.refresh(id, 0)
		return nil
	})
}

// Disqualify takes a player out of an event or, with out false, puts them back. It works after the close too.
func (a *App) Disqualify(ctx context.Context, c *Caller, id uint64, p Person, out bool, reason string) (storage.Event, error) {
	deed := storage.Deed{Action: "reinstate", Event: id, Target: p.ID, Note: reason}
	if out {
		deed.Action = "disqualify"
	}
	return a.moderate(ctx, c, deed, func(t *txn, e storage.Event) error {
		entrant, entered := t.Entrants(id).Get(p.ID)
		switch {
		case !out && !entrant.Disqualified:
			return NotDisqualified
		case !entered && (!live(e) || p.Bot || p.ID == 0):
			return NotEntered
		}
		t.enrol(p, nil)
		entrant.Disqualified, entrant.Barred = out, entrant.Barred || !entered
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
}
