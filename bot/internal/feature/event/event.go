package event

import (
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

func isOpen(t *core.Tx, e storage.Event) bool { return e.Stage == storage.Running && t.Now < e.Ends }

func addEvent(t *core.Tx, plan storage.Plan, starts storage.Instant) storage.Event {
	index, _ := indexedEvents(t) // it is ahead of settings that came from a backup
	t.Settings().LastEvent = max(t.Settings().LastEvent, index.Through) + 1
	t.SaveSettings()
	event := storage.Event{ID: t.Settings().LastEvent, Plan: plan, Stage: storage.Pending, Starts: starts, Ends: plannedEnd(t, plan, starts)}
	save(t, &event)
	updateEventIndex(t)
	return event
}

// save stores an event, with its timer set for its next step.
func save(t *core.Tx, e *storage.Event) {
	due := e.Ends.Add(Retention)
	switch e.Stage {
	case storage.Pending:
		due = e.Starts
	case storage.Running:
		due = e.Ends
	}
	if due != e.Timer && !e.Archived {
		t.Reschedule(&e.Timer, due, storage.AdvanceEvent, e.ID)
	}
	setReminder(t, e)
	updateListing(t, e)
	t.Events().Put(e.ID, *e)
}

// advance takes the step that is due: it starts an event, closes it, or archives or prunes it.
func advance(t *core.Tx, id uint64) error {
	e, found := t.Events().Get(id)
	switch {
	case e.Archived:
		return nil
	case found && t.Now < e.Timer:
		t.Schedule(e.Timer, storage.AdvanceEvent, id)
		return nil
	case e.Live() && t.Now >= e.Ends:
		if e.Missed = e.Stage == storage.Pending; e.Missed {
			t.Alert(storage.OutageAlert, id, "")
		}
		return closeEvent(t, e)
	case e.Stage == storage.Pending:
		return openEvent(t, e)
	case hasTable(t, e):
		archive(t, e)
		return nil
	}
	if e.ID = id; !pruneEvent(t, e) {
		t.Schedule(t.Now, storage.AdvanceEvent, id)
	} else if found {
		deleteEvent(t, id)
	}
	return nil
}

// pruneEvent deletes a batch of what an event owns, and reports whether that was all.
func pruneEvent(t *core.Tx, e storage.Event) (done bool) {
	prune := formatOf(t, e).prune
	return (prune == nil || prune(t, e.ID)) && t.Entrants(e.ID).Clear(core.BatchSize) && t.Ranking(storage.EventRanking.Of(e.ID)).Clear(core.BatchSize)
}

func openEvent(t *core.Tx, e storage.Event) error {
	e.Stage = storage.Running
	e.LastCalled = e.LastCalled || t.Now >= lastCallAt(e) // after so late a start, one ping is enough
	save(t, &e)
	announced := e.Announcement != 0 // before a restore
	if e.Notice != 0 || announced {
		refreshPosts(t, e.ID, 0)
	}
	if err := formatOf(t, e).open(t, e); err != nil || announced {
		return err
	}
	outbox.PostPings(t, postAbout(e, storage.StartPing), e.Plan.PingRole, entrantsToPing(t, e, nil))
	return nil
}

func closeEvent(t *core.Tx, e storage.Event) error {
	e, err := stopEvent(t, e, storage.Finished)
	if err != nil {
		return err
	}
	for _, id := range rankingsOf(e) {
		rank.Close(t, id)
	}
	if closed := formatOf(t, e).closed; closed != nil {
		closed(t, e)
	}
	t.Post(postAbout(e, storage.FinalPost))
	reward(t, e)
	judge.CheckPrizePlaces(t, storage.EventRanking.Of(e.ID))
	repeatEvent(t, e.ID)
	return nil
}

// stopEvent ends play. Entrants' open boards need no visit: they lapse with the event, and count as unsolved already.
func stopEvent(t *core.Tx, e storage.Event, stage storage.Stage) (storage.Event, error) {
	e.Stage, e.Ends = stage, min(e.Ends, t.Now)
	save(t, &e)
	if err := board.SettleByID(t, e.Board); err != nil {
		return e, err
	}
	refreshPosts(t, e.ID, 0)
	e, _ = t.Events().Get(e.ID)
	return e, nil
}

func postAbout(e storage.Event, kind storage.PostKind) storage.Post {
	return storage.Post{Kind: kind, Subject: e.ID, Channel: e.Plan.Channel}
}

// moveEnd gives a live event another end.
func moveEnd(t *core.Tx, e *storage.Event, ends storage.Instant) {
	before := e.Ends
	e.Ends = ends
	save(t, e)
	if moved := formatOf(t, *e).endMoved; moved != nil {
		moved(t, *e, before)
	}
	refreshPosts(t, e.ID, 0)
}

// refreshPosts has an event's messages edited after a pause.
func refreshPosts(t *core.Tx, id uint64, pause time.Duration) {
	t.Sync(storage.StandingsEdit, id, pause)
}

// Timers is the work that events set for themselves.
func Timers() map[storage.TimerKind]core.TimerWork {
	return map[storage.TimerKind]core.TimerWork{
		storage.AdvanceEvent: advance,
		storage.JudgeBracket: onBracketTimer,
		storage.RemindEvent:  func(t *core.Tx, id uint64) error { onReminder(t, id); return nil },
		storage.RescoreEvent: func(t *core.Tx, id uint64) error { rescore(t, id); return nil },
		storage.AwardEvent:   func(t *core.Tx, id uint64) error { awardEvent(t, id); return nil },
	}
}
