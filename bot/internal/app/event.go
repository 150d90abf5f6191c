package app

import (
	"time"

	"mastermind/storage"
)

func live(e storage.Event) bool { return e.Stage == storage.Pending || e.Stage == storage.Running }

func (t *txn) eventOpen(e storage.Event) bool { return e.Stage == storage.Running && t.now < e.Ends }

func (t *txn) addEvent(plan storage.Plan, starts storage.Instant) storage.Event {
	index, _ := t.indexedEvents() // it is ahead of settings that came from a backup
	t.settings().LastEvent = max(t.settings().LastEvent, index.Through) + 1
	t.saveSettings()
	event := storage.Event{ID: t.settings().LastEvent, Plan: plan, Stage: storage.Pending, Starts: starts, Ends: starts.Add(plan.Length)}
	t.saveEvent(&event)
	t.updateEventIndex()
	return event
}

// saveEvent stores an event, with its timer set for its next step.
func (t *txn) saveEvent(e *storage.Event) {
	due := e.Ends.Add(eventRetention)
	switch e.Stage {
	case storage.Pending:
		due = e.Starts
	case storage.Running:
		due = e.Ends
	}
	if due != e.Timer {
		t.reschedule(&e.Timer, due, storage.TendEvent, e.ID)
	}
	t.setReminder(e)
	t.Events().Put(e.ID, *e)
}

// onEventTimer takes the step that is due: it starts an event, closes it or prunes it.
func (t *txn) onEventTimer(id uint64) error {
	e, found := t.Events().Get(id)
	switch {
	case found && t.now < e.Timer:
		return nil
	case live(e) && t.now >= e.Ends:
		e.Missed = e.Stage == storage.Pending
		return t.closeEvent(e)
	case e.Stage == storage.Pending:
		return t.openEvent(e)
	}
	if !t.Entrants(id).Clear(batch) || !t.Ranking(storage.EventRanking.Of(id)).Clear(batch) {
		t.schedule(t.now, storage.TendEvent, id)
	} else if found {
		t.deleteEvent(id)
	}
	return nil
}

func (t *txn) openEvent(e storage.Event) error {
	e.Stage = storage.Running
	t.saveEvent(&e)
	if e.Notice != 0 {
		t.refreshPosts(e.ID, 0)
		e, _ = t.Events().Get(e.ID)
	}
	return t.format(e).open(t, e)
}

func (t *txn) closeEvent(e storage.Event) error {
	e, err := t.stopEvent(e, storage.Finished)
	if err != nil {
		return err
	}
	t.postAbout(e, storage.FinalPost)
	t.reward(e)
	if e.Plan.RepeatDays > 0 {
		t.addEvent(e.Plan, t.nextStart(e))
	}
	return nil
}

// stopEvent ends play. Entrants' open boards need no visit: they lapse with the event, and count as unsolved already.
func (t *txn) stopEvent(e storage.Event, stage storage.Stage) (storage.Event, error) {
	e.Stage, e.Ends = stage, min(e.Ends, t.now)
	t.saveEvent(&e)
	if err := t.settleByID(e.Board); err != nil {
		return e, err
	}
	t.refreshPosts(e.ID, 0)
	e, _ = t.Events().Get(e.ID)
	return e, nil
}

// nextStart keeps the first start's time of day across clock changes, and passes over repetitions that were missed whole.
func (t *txn) nextStart(e storage.Event) storage.Instant {
	first := e.Plan.First.Time().In(t.zone())
	// Half a period of room, so that a change of zone cannot repeat the occasion that just closed.
	after := e.Starts.Add(time.Duration(e.Plan.RepeatDays) * day / 2)
	passed := int(e.Starts.Time().Sub(first)/day) / e.Plan.RepeatDays
	for days := max(passed, 1) * e.Plan.RepeatDays; ; days += e.Plan.RepeatDays {
		if next := storage.At(first.AddDate(0, 0, days)); next > after && next.Add(e.Plan.Length) > t.now {
			return next
		}
	}
}

// nextRepetition returns when a finished event's next repetition starts, or 0.
func (t *txn) nextRepetition(e storage.Event) storage.Instant {
	if e.Stage != storage.Finished || e.Plan.RepeatDays == 0 {
		return 0
	}
	for _, other := range t.events() {
		if other.Stage == storage.Pending && other.Plan == e.Plan {
			return other.Starts
		}
	}
	return 0
}

func (t *txn) postAbout(e storage.Event, kind storage.PostKind) {
	t.post(storage.Post{Kind: kind, Subject: e.ID, Channel: e.Plan.Channel})
}

// standingsPause is the least time between two edits of an event's live standings.
const standingsPause = 10 * time.Second

// refreshPosts has an event's messages edited after a pause. Changes until then share that edit.
func (t *txn) refreshPosts(id uint64, pause time.Duration) {
	if e, found := t.Events().Get(id); found && !e.Stale {
		e.Stale = true
		t.Events().Put(id, e)
		t.post(storage.Post{Kind: storage.StandingsEdit, Subject: id, Channel: e.Plan.Channel, Timer: t.now.Add(pause)})
	}
}
