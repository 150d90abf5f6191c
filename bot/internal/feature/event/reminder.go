package app

import (
	"time"

	"mastermind/storage"
)

// longEvent is the least length of an event that has a last call.
const longEvent = 6 * time.Hour

// lastCallAt leaves a sixth of an event's time, and at most a day.
func lastCallAt(e storage.Event) storage.Instant {
	return e.Ends.Add(-min(e.Ends.Sub(e.Starts)/6, day))
}

// setReminder sets the timer for an event's notice or its last call, for the caller to store.
func (t *txn) setReminder(e *storage.Event) {
	var due storage.Instant
	switch {
	case e.Stage == storage.Pending && !e.Noticed:
		due = e.Starts.Add(-noticeLead(e.Plan))
	case e.Stage == storage.Running && !e.LastCalled && e.Ends >= e.Starts.Add(longEvent) && t.format(*e).boardsLeft != nil:
		due = lastCallAt(*e)
	}
	switch due {
	case e.Reminder:
	case 0:
		t.unschedule(e.Reminder, storage.RemindEvent, e.ID)
		e.Reminder = 0
	default:
		t.reschedule(&e.Reminder, due, storage.RemindEvent, e.ID)
	}
}

func (t *txn) onReminder(id uint64) {
	switch e, _ := t.Events().Get(id); {
	case e.Reminder == 0:
	case t.now < e.Reminder:
		t.schedule(e.Reminder, storage.RemindEvent, id)
	case e.Stage == storage.Pending:
		t.postNotice(id)
	case t.eventOpen(e):
		e.LastCalled = true
		t.saveEvent(&e)
		if left := t.format(e).boardsLeft; left != nil {
			t.postPings(postAbout(e, storage.LastCall), 0, t.entrantsToPing(e, left))
		}
	}
}

// entrantsToPing lists those whom a post concerns, which with nil is all of them.
func (t *txn) entrantsToPing(e storage.Event, concerns func(storage.Event, storage.Entrant) bool) (players []uint64) {
	for player, entrant := range t.Entrants(e.ID).All() {
		if len(players) == maxPinged {
			break
		}
		if !entrant.Disqualified && !entrant.Unpinged && (concerns == nil || concerns(e, entrant)) && !t.banned(player) {
			players = append(players, player)
		}
	}
	return players
}
