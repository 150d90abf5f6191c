package app

import (
	"context"
	"errors"
	"time"

	"mastermind/storage"
)

// MaxEventDescription is in characters.
const MaxEventDescription = 300

// noticeLead is how long before its start a repetition's notice comes: early enough to plan for, and late enough to remember.
func noticeLead(plan storage.Plan) time.Duration {
	if plan.RepeatDays == Daily {
		return 3 * time.Hour
	}
	return 2 * day
}

// postNotice tells of an event that is still to start, once.
func (t *txn) postNotice(id uint64) {
	if e, _ := t.Events().Get(id); e.Stage == storage.Pending && !e.Noticed && t.now < e.Starts {
		e.Noticed = true
		t.saveEvent(&e)
		t.post(postAbout(e, storage.NoticePost))
	}
}

// Joined is a player's entry in an event.
type Joined struct {
	Event
	Unpinged bool     // so many joined before them that the start will not ping them
	Unmet    *Refusal // what would now keep them from playing, though they joined earlier
}

// JoinEvent enters the caller in an event, and deals no board.
func (a *App) JoinEvent(ctx context.Context, c *Caller, id uint64) (Joined, error) {
	return update(ctx, a, c, func(t *txn) (joined Joined, _ error) {
		e, err := t.eventToEnter(id)
		if err != nil {
			return joined, err
		}
		_, entered := t.Entrants(id).Get(c.Player)
		entrant, err := t.admit(e)
		// Whoever has joined must get to the button that lets them leave.
		if unmet := (Refusal{}); entered && !entrant.Disqualified && e.Stage == storage.Pending && (errors.As(err, &unmet) || errors.As(err, &unmet.Reason)) {
			joined.Unmet, err = &unmet, nil
		}
		joined.Event, joined.Unpinged = t.eventView(e), entrant.Unpinged
		return joined, err
	})
}

// LeaveEvent takes back a JoinEvent, until the event starts.
func (a *App) LeaveEvent(ctx context.Context, c *Caller, id uint64) (Event, error) {
	return update(ctx, a, c, func(t *txn) (Event, error) {
		e, err := t.eventToEnter(id)
		entrant, entered := t.Entrants(id).Get(c.Player)
		if entered && !entrant.Barred { // also if they no longer see its channel
			e, _ = t.Events().Get(id)
			err = nil
		}
		switch {
		case err != nil:
			return Event{}, err
		case !live(e):
			return Event{}, EventOver
		case e.Stage == storage.Running:
			return Event{}, TooLateToLeave
		case entrant.Disqualified: // or they could join again
			return Event{}, Disqualified
		case entered:
			t.Entrants(id).Delete(c.Player)
			t.Ranking(storage.EventRanking.Of(id)).Delete(c.Player)
			e.Entrants--
			t.Events().Put(id, e)
			t.refreshPosts(id, standingsPause)
		}
		return t.eventView(e), nil
	})
}

// TooLateToLeave refuses LeaveEvent after the start.
const TooLateToLeave Reason = "too_late_to_leave"

// moveNotice has an event's notice posted again in its new channel, and the old one point there.
func (t *txn) moveNotice(e *storage.Event, from uint64) {
	if e.Notice != 0 {
		t.post(storage.Post{Kind: storage.NoticeEdit, Subject: e.ID, Channel: from, Message: e.Notice})
	}
	if e.Notice = 0; e.Noticed {
		t.post(postAbout(*e, storage.NoticePost))
	}
}
