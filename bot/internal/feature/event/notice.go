package event

import (
	"context"
	"errors"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// MaxDescription is in characters.
const MaxDescription = 300

// noticeLead is how long before its start a repetition's notice comes: early enough to plan for, and late enough to remember.
func noticeLead(plan storage.Plan) time.Duration {
	if plan.RepeatDays == Daily {
		return 3 * time.Hour
	}
	return 2 * core.Day
}

// postNotice tells of an event that is still to start, once.
func postNotice(t *core.Tx, id uint64) {
	if e, _ := t.Events().Get(id); e.Stage == storage.Pending && !e.Noticed && t.Now < e.Starts {
		e.Noticed = true
		save(t, &e)
		t.Post(postAbout(e, storage.NoticePost))
	}
}

// Joined is a player's entry in an event.
type Joined struct {
	Event
	Unpinged bool          // so many joined before them that the start will not ping them
	Unmet    *core.Refusal // what would now keep them from playing, though they joined earlier
}

// Join enters the caller in an event, and deals no board.
func Join(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Joined, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (joined Joined, _ error) {
		e, err := eventToEnter(t, id)
		if err != nil {
			return joined, err
		}
		_, entered := t.Entrants(id).Get(c.Player)
		entrant, err := admit(t, e)
		// Whoever has joined must get to the button that lets them leave.
		if unmet := (core.Refusal{}); entered && !entrant.Disqualified && e.Stage == storage.Pending && (errors.As(err, &unmet) || errors.As(err, &unmet.Reason)) {
			joined.Unmet, err = &unmet, nil
		}
		joined.Event, joined.Unpinged = viewOf(t, e), entrant.Unpinged
		return joined, err
	})
}

// Leave takes back a Join, until the event starts.
func Leave(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Event, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Event, error) {
		e, err := eventToEnter(t, id)
		entrant, entered := t.Entrants(id).Get(c.Player)
		if entered && !entrant.Barred { // also if they no longer see its channel
			e, _ = t.Events().Get(id)
			err = nil
		}
		switch {
		case err != nil:
			return Event{}, err
		case !e.Live():
			return Event{}, Over
		case e.Stage == storage.Running:
			return Event{}, TooLateToLeave
		case entrant.Disqualified: // or they could join again
			return Event{}, Disqualified
		case entered:
			t.Entrants(id).Delete(c.Player)
			t.Ranking(storage.EventRanking.Of(id)).Delete(c.Player)
			e.Entrants--
			t.Events().Put(id, e)
			refreshPosts(t, id, outbox.EditPause)
		}
		return viewOf(t, e), nil
	})
}

// TooLateToLeave refuses Leave after the start.
const TooLateToLeave core.Reason = "too_late_to_leave"

// moveNotice has an event's notice posted again in its new channel, and the old one point there.
func moveNotice(t *core.Tx, e *storage.Event, from uint64) {
	if e.Notice != 0 {
		t.Post(storage.Post{Kind: storage.NoticeEdit, Subject: e.ID, Channel: from, Message: e.Notice})
	}
	if e.Notice = 0; e.Noticed {
		t.Post(postAbout(*e, storage.NoticePost))
	}
}
