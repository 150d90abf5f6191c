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
	event := storage.Event{ID: t.settings().LastEvent, Plan: plan, Stage: storage.Pending, Starts: starts, Ends: t.plannedEnd(plan, starts)}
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
		t.reschedule(&e.Timer, due, storage.AdvanceEvent, e.ID)
	}
	t.setReminder(e)
	t.updateListing(e)
	t.Events().Put(e.ID, *e)
}

// onEventTimer takes the step that is due: it starts an event, closes it or prunes it.
func (t *txn) onEventTimer(id uint64) error {
	e, found := t.Events().Get(id)
	switch {
	case found && t.now < e.Timer:
		t.schedule(e.Timer, storage.AdvanceEvent, id)
		return nil
	case live(e) && t.now >= e.Ends:
		e.Missed = e.Stage == storage.Pending
		return t.closeEvent(e)
	case e.Stage == storage.Pending:
		return t.openEvent(e)
	}
	if e.ID = id; !t.pruneEvent(e) {
		t.schedule(t.now, storage.AdvanceEvent, id)
	} else if found {
		t.deleteEvent(id)
	}
	return nil
}

// pruneEvent deletes a batch of what an event owns, and reports whether that was all.
func (t *txn) pruneEvent(e storage.Event) (done bool) {
	prune := t.format(e).prune
	return (prune == nil || prune(t, e.ID)) && t.Entrants(e.ID).Clear(batch) && t.Ranking(storage.EventRanking.Of(e.ID)).Clear(batch)
}

func (t *txn) openEvent(e storage.Event) error {
	e.Stage = storage.Running
	e.LastCalled = e.LastCalled || t.now >= lastCallAt(e) // after so late a start, one ping is enough
	t.saveEvent(&e)
	announced := e.Announcement != 0 // before a restore
	if e.Notice != 0 || announced {
		t.refreshPosts(e.ID, 0)
	}
	if err := t.format(e).open(t, e); err != nil || announced {
		return err
	}
	t.postPings(postAbout(e, storage.StartPing), e.Plan.PingRole, t.entrantsToPing(e, nil))
	return nil
}

func (t *txn) closeEvent(e storage.Event) error {
	e, err := t.stopEvent(e, storage.Finished)
	if err != nil {
		return err
	}
	for _, id := range eventRankings(e) {
		t.closeRanking(id)
	}
	if closed := t.format(e).closed; closed != nil {
		closed(t, e)
	}
	t.post(postAbout(e, storage.FinalPost))
	t.reward(e)
	t.repeatEvent(e.ID)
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

func postAbout(e storage.Event, kind storage.PostKind) storage.Post {
	return storage.Post{Kind: kind, Subject: e.ID, Channel: e.Plan.Channel}
}

// moveEnd gives a live event another end.
func (t *txn) moveEnd(e *storage.Event, ends storage.Instant) {
	before := e.Ends
	e.Ends = ends
	t.saveEvent(e)
	if moved := t.format(*e).endMoved; moved != nil {
		moved(t, *e, before)
	}
	t.refreshPosts(e.ID, 0)
}

// standingsPause is the least time between two edits of an event's live standings.
const standingsPause = 10 * time.Second

// refreshPosts has an event's messages edited after a pause.
func (t *txn) refreshPosts(id uint64, pause time.Duration) { t.sync(storage.StandingsEdit, id, pause) }
