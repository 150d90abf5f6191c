package app

import (
	"context"
	"time"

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

// addMonths keeps to the month that is meant, where time.AddDate would turn 31 February into March.
func addMonths(t time.Time, months int) time.Time {
	lastDay := time.Date(t.Year(), t.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return t.AddDate(0, months, min(0, lastDay-t.Day()))
}

// startAfter returns the start that follows one of a series. It counts from the first, whose time of day and date it keeps.
func startAfter(plan storage.Plan, starts storage.Instant, zone *time.Location) storage.Instant {
	first, period := plan.First.Time().In(zone), time.Duration(plan.RepeatDays)*day
	// Half a period of room, so that a change of zone cannot repeat the occasion that just closed.
	after := starts.Add(period / 2)
	for n := max(1, int(starts.Time().Sub(first)/period)); ; n++ {
		next := first.AddDate(0, 0, n*plan.RepeatDays)
		if plan.RepeatDays == Monthly {
			next = addMonths(first, n)
		}
		if storage.At(next) > after {
			return storage.At(next)
		}
	}
}

// plannedEnd is when an event ends unless it is extended. In a short month, a monthly one makes way for the next.
func (t *txn) plannedEnd(plan storage.Plan, starts storage.Instant) storage.Instant {
	switch {
	case plan.RepeatDays == Monthly && plan.Month:
		return startAfter(plan, starts, t.zone())
	case plan.RepeatDays == Monthly:
		return min(starts.Add(plan.Length), startAfter(plan, starts, t.zone()))
	case plan.Month:
		return storage.At(addMonths(starts.Time().In(t.zone()), 1))
	}
	return starts.Add(plan.Length)
}

// repeatEvent schedules an ended event's repetition, if it has one. It passes over those that have lost
// half of their time, to an outage or to this one's late end, since they would crown whoever happens to be there.
func (t *txn) repeatEvent(id uint64) {
	e, _ := t.Events().Get(id)
	if e.Plan.RepeatDays == 0 {
		return
	}
	next := startAfter(e.Plan, e.Starts, t.zone())
	for (next+t.plannedEnd(e.Plan, next))/2 <= t.now {
		next = startAfter(e.Plan, next, t.zone())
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
	_, err = a.moderate(ctx, c, storage.Deed{Action: "omit", Event: id}, func(t *txn, e storage.Event) error {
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
