package event

import (
	"context"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// moderatedEvent returns an event to a moderator who can see it.
func moderatedEvent(t *core.Tx, id uint64) (storage.Event, error) {
	if err := t.NeedModerator(); err != nil {
		return storage.Event{}, err
	}
	return find(t, id)
}

// Get returns an event to a moderator.
func Get(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Event, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Event, error) {
		e, err := moderatedEvent(t, id)
		return moderatorsView(t, e), err
	})
}

// moderate runs a moderator's change to an event, and logs it.
func moderate(ctx context.Context, a *core.App, c *core.Caller, entry storage.LogEntry, change func(*core.Tx, storage.Event) error) (Event, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Event, error) {
		e, err := moderatedEvent(t, entry.Event)
		if err == nil {
			err = change(t, e)
		}
		if err != nil {
			return Event{}, err
		}
		t.LogModeration(entry)
		e, _ = t.Events().Get(e.ID)
		return moderatorsView(t, e), nil
	})
}

// End closes a running event now.
func End(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Event, error) {
	return moderate(ctx, a, c, storage.LogEntry{Action: "end", Event: id}, func(t *core.Tx, e storage.Event) error {
		switch e.Stage {
		case storage.Pending:
			return core.Refusal{Reason: NotOpen, Until: e.Starts.Time()}
		case storage.Running:
			return closeEvent(t, e)
		}
		return Over
	})
}

// Extend moves the end of an event whose time is not up.
func Extend(ctx context.Context, a *core.App, c *core.Caller, id uint64, by time.Duration) (Event, error) {
	entry := storage.LogEntry{Action: "extend", Event: id, Amount: int(by.Seconds())}
	return moderate(ctx, a, c, entry, func(t *core.Tx, e storage.Event) error {
		if !e.Live() || t.Now >= e.Ends {
			return Over
		}
		if by <= 0 || e.Ends.Add(by) > e.Starts.Add(MaxLength) {
			return BadLength
		}
		moveEnd(t, &e, e.Ends.Add(by))
		return nil
	})
}

// Cancel ends an event with no results, and its repetitions with it. That keeps a winner's role where it is.
func Cancel(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Event, error) {
	return moderate(ctx, a, c, storage.LogEntry{Action: "cancel", Event: id}, callOff)
}

func callOff(t *core.Tx, e storage.Event) error {
	if !e.Live() {
		return Over
	}
	if e.Stage == storage.Running || e.Notice != 0 {
		t.Post(postAbout(e, storage.CancellationPost))
	}
	refreshPrevious(t, e)
	_, err := stopEvent(t, e, storage.Cancelled)
	return err
}

// EndSeries lets an event run to its close, and not repeat.
func EndSeries(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Event, error) {
	return moderate(ctx, a, c, storage.LogEntry{Action: "last", Event: id}, func(t *core.Tx, e storage.Event) error {
		if !e.Live() {
			return Over
		}
		e.Plan.RepeatDays, e.Series, e.Slot = 0, nil, 0
		save(t, &e)
		refreshPosts(t, id, 0)
		return nil
	})
}

// Disqualify takes a player out of an event or, with out false, puts them back. It works after the close too.
// barred reports that they are out without ever having entered.
func Disqualify(ctx context.Context, a *core.App, c *core.Caller, id uint64, p core.Person, out bool, reason string) (e Event, barred bool, err error) {
	entry := storage.LogEntry{Action: "reinstate", Event: id, Target: p.ID, Note: reason}
	if out {
		entry.Action = "disqualify"
	}
	e, err = moderate(ctx, a, c, entry, func(t *core.Tx, e storage.Event) error {
		entrant, entered := t.Entrants(id).Get(p.ID)
		switch {
		case isFinal(t, e):
			return ResultIsFinal
		case !out && p.ID == c.Player:
			return access.NotOnYourself
		case !out && !isOut(t, e, p.ID):
			return NotDisqualified
		case !entered && (!e.Live() || p.Bot || p.ID == 0):
			return NotEntered
		}
		core.AddMember(t, p, nil)
		barred = out && (entrant.Barred || !entered)
		if change := func() { setDisqualified(t, e, p.ID, out) }; e.Stage == storage.Finished {
			correct(t, e, change)
		} else {
			change()
		}
		return nil
	})
	return e, barred, err
}

func setDisqualified(t *core.Tx, e storage.Event, player uint64, out bool) {
	entrant, entered := t.Entrants(e.ID).Get(player)
	entrant.Disqualified, entrant.Barred = out, entrant.Barred || !entered
	setAward(t, player, &entrant, 0)
	if !out && entrant.Barred {
		t.Entrants(e.ID).Delete(player) // they have yet to be admitted, like anyone else
		return
	}
	saveEntrant(t, e, player, entrant)
	if !out && e.Stage == storage.Finished {
		for _, ranking := range rankingsOf(e) {
			t.Ranking(ranking).SetHidden(player, false)
		}
		saveEntrant(t, e, player, entrant) // a place still takes play
		refreshPosts(t, e.ID, 0)
	}
	if e, _ = t.Events().Get(e.ID); e.Stage == storage.Finished {
		reward(t, e)
	}
}

// isOut reports whether a player is disqualified from an event, or was kept out of its result by a ban.
func isOut(t *core.Tx, e storage.Event, player uint64) bool {
	entrant, _ := t.Entrants(e.ID).Get(player)
	return entrant.Disqualified || e.Stage == storage.Finished && t.Ranking(storage.EventRanking.Of(e.ID)).IsHidden(player)
}
