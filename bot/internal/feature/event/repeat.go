package app

import (
	"context"

	"mastermind/storage"
)

// The values of RepeatDays.
const (
	Daily   = 1
	Weekly  = 7
	Monthly = 31 // on the same date, or on the last day of a month that lacks it
)

// NotRepeating refuses to skip an event that has no repetitions.
const NotRepeating Reason = "not_repeating"

// repeatEvent schedules an ended event's repetition, if it has one. It passes over those that have lost
// half of their time, to an outage or to this one's late end, since they would crown whoever happens to be there.
func (t *txn) repeatEvent(id uint64) {
	e, _ := t.Events().Get(id)
	if e.Plan.RepeatDays == 0 {
		return
	}
	next := t.startAfter(e.Plan, e.Starts)
	for (next+t.plannedEnd(e.Plan, next))/2 <= t.now {
		next = t.startAfter(e.Plan, next)
	}
	e.Next = t.addEvent(e.Plan, next).ID
	t.Events().Put(id, e)
}

// nextRepetition returns when an ended event's repetition starts, or 0 if that is not still to come.
func (t *txn) nextRepetition(e storage.Event) storage.Instant {
	if live(e) || e.Plan.RepeatDays == 0 {
		return 0
	}
	for _, other := range t.events() {
		// Release 1 did not record which event comes next.
		if other.Stage == storage.Pending && (other.ID == e.Next || e.Next == 0 && e.Stage == storage.Finished && other.Plan == e.Plan) {
			return other.Starts
		}
	}
	return 0
}

// refreshPrevious has the event before one edited, since its final standings say when this one starts.
func (t *txn) refreshPrevious(e storage.Event) {
	for _, previous := range t.events() {
		if previous.Next == e.ID && e.Stage == storage.Pending {
			t.refreshPosts(previous.ID, 0)
		}
	}
}

// SkipEvent calls off one event of a series, and returns its repetition.
func (a *App) SkipEvent(ctx context.Context, c *Caller, id uint64) (next Event, err error) {
	_, err = a.moderate(ctx, c, storage.LogEntry{Action: "omit", Event: id}, func(t *txn, e storage.Event) error {
		switch index, _ := t.indexedEvents(); {
		case live(e) && e.Plan.RepeatDays == 0:
			return NotRepeating
		case index.Kept >= maxKeptEvents:
			return Refusal{Reason: TooManyKept, Limit: maxKeptEvents}
		}
		if err := t.callOff(e); err != nil {
			return err
		}
		t.repeatEvent(id)
		e, _ = t.Events().Get(id)
		e, _ = t.Events().Get(e.Next)
		next = t.eventView(e)
		return nil
	})
	return next, err
}
