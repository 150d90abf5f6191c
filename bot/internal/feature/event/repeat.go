package event

import (
	"context"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// The values of RepeatDays.
const (
	Daily   = 1
	Weekly  = 7
	Monthly = 31 // on the same date, or on the last day of a month that lacks it
)

// NotRepeating refuses to skip an event that has no repetitions.
const NotRepeating core.Reason = "not_repeating"

// repeatEvent schedules an ended event's repetition, if it has one. It passes over those that have lost
// half of their time, to an outage or to this one's late end, since they would crown whoever happens to be there.
func repeatEvent(t *core.Tx, id uint64) {
	e, _ := t.Events().Get(id)
	if e.Plan.RepeatDays == 0 {
		return
	}
	series := inSeries(e)
	next := startAfter(t, series.Plan, series.Starts)
	for (next+plannedEnd(t, series.Plan, next))/2 <= t.Now {
		next = startAfter(t, series.Plan, next)
	}
	e.Next = addEvent(t, series.Plan, next).ID
	t.Events().Put(id, e)
}

// nextRepetition returns when an ended event's repetition starts, or 0 if that is not still to come.
func nextRepetition(t *core.Tx, e storage.Event) storage.Instant {
	if e.Live() || e.Plan.RepeatDays == 0 {
		return 0
	}
	for _, other := range listed(t) {
		// Release 1 did not record which event comes next.
		if other.Stage == storage.Pending && (other.ID == e.Next || e.Next == 0 && e.Stage == storage.Finished && other.Plan == e.Plan) {
			return other.Starts
		}
	}
	return 0
}

// refreshPrevious has the event before one edited, since its final standings say when this one starts.
func refreshPrevious(t *core.Tx, e storage.Event) {
	for _, previous := range listed(t) {
		if previous.Next == e.ID && e.Stage == storage.Pending {
			refreshPosts(t, previous.ID, 0)
		}
	}
}

// Skip calls off one event of a series, and returns its repetition.
func Skip(ctx context.Context, a *core.App, c *core.Caller, id uint64) (next Event, err error) {
	_, err = moderate(ctx, a, c, storage.LogEntry{Action: "omit", Event: id}, func(t *core.Tx, e storage.Event) error {
		switch index, _ := indexedEvents(t); {
		case e.Live() && e.Plan.RepeatDays == 0:
			return NotRepeating
		case index.Kept >= maxKeptEvents:
			return core.Refusal{Reason: TooManyKept, Limit: maxKeptEvents}
		}
		if err := callOff(t, e); err != nil {
			return err
		}
		repeatEvent(t, id)
		e, _ = t.Events().Get(id)
		e, _ = t.Events().Get(e.Next)
		next = viewOf(t, e)
		return nil
	})
	return next, err
}
