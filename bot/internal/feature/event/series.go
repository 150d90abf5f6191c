package event

import (
	"time"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// PassesNext refuses to move one event of a series into the time of the next.
const PassesNext core.Reason = "passes_next"

// inSeries returns an event as its series would have it, without the edits that were for it alone.
func inSeries(e storage.Event) storage.Event {
	if e.Series != nil && e.Plan.RepeatDays != 0 {
		plan := *e.Series
		plan.RepeatDays = e.Plan.RepeatDays
		e.Plan, e.Starts = plan, e.Slot
	}
	return e
}

// keepSeries has the repetitions go on as they would have without an edit.
func keepSeries(t *core.Tx, before, e storage.Event) (storage.Event, error) {
	series := inSeries(before)
	e.Series, e.Slot = &series.Plan, series.Starts
	next := startAfter(t, series.Plan, series.Starts)
	if e.Ends > max(next, before.Ends) {
		return e, core.Refusal{Reason: PassesNext, Until: next.Time()}
	}
	return e, nil
}

// editSeries makes an edit's change to the repetitions too, where they have a plan of their own.
func editSeries(t *core.Tx, before, e storage.Event, change func(*Plan)) (storage.Event, error) {
	e.Series, e.Slot = nil, 0
	series := inSeries(before)
	if series.Plan == before.Plan && series.Starts == before.Starts || e.Plan.RepeatDays == 0 {
		return e, nil
	}
	plan, err := storedPlan(t, askedPlan(t, series, change))
	var given Plan
	if change(&given); !given.Start.IsZero() {
		series.Starts, series.Plan.First, series.Plan.Zone = e.Starts, e.Plan.First, e.Plan.Zone
		plan.First, plan.Zone = e.Plan.First, e.Plan.Zone
	} else {
		plan.First = editedFirst(t, series, plan, series.Starts, time.Time{})
	}
	if plan != e.Plan || series.Starts != e.Starts {
		e.Series, e.Slot = &plan, series.Starts
	}
	return e, err
}
