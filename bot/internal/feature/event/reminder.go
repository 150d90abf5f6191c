package event

import (
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// longEvent is the least length of an event that has a last call.
const longEvent = 6 * time.Hour

// lastCallAt leaves a sixth of an event's time, and at most a day.
func lastCallAt(e storage.Event) storage.Instant {
	return e.Ends.Add(-min(e.Ends.Sub(e.Starts)/6, core.Day))
}

// setReminder sets the timer for an event's notice or its last call, for the caller to store.
func setReminder(t *core.Tx, e *storage.Event) {
	var due storage.Instant
	switch {
	case e.Stage == storage.Pending && !e.Noticed:
		due = e.Starts.Add(-noticeLead(e.Plan))
	case e.Stage == storage.Running && !e.LastCalled && e.Ends >= e.Starts.Add(longEvent) && formatOf(t, *e).boardsLeft != nil:
		due = lastCallAt(*e)
	}
	switch due {
	case e.Reminder:
	case 0:
		t.Unschedule(e.Reminder, storage.RemindEvent, e.ID)
		e.Reminder = 0
	default:
		t.Reschedule(&e.Reminder, due, storage.RemindEvent, e.ID)
	}
}

func onReminder(t *core.Tx, id uint64) {
	switch e, _ := t.Events().Get(id); {
	case e.Reminder == 0:
	case t.Now < e.Reminder:
		t.Schedule(e.Reminder, storage.RemindEvent, id)
	case e.Stage == storage.Pending:
		postNotice(t, id)
	case isOpen(t, e):
		e.LastCalled = true
		save(t, &e)
		if left := formatOf(t, e).boardsLeft; left != nil {
			outbox.PostPings(t, postAbout(e, storage.LastCall), 0, entrantsToPing(t, e, left))
		}
	}
}

// entrantsToPing lists those whom a post concerns, which with nil is all of them.
func entrantsToPing(t *core.Tx, e storage.Event, concerns func(storage.Event, storage.Entrant) bool) (players []uint64) {
	for player, entrant := range t.Entrants(e.ID).All() {
		if len(players) == maxPinged {
			break
		}
		if !entrant.Disqualified && !entrant.Unpinged && (concerns == nil || concerns(e, entrant)) && !t.Banned(player) {
			players = append(players, player)
		}
	}
	return players
}

// maxPinged is how many of an event's entrants are. A channel takes their posts in about 20 seconds.
const maxPinged = 1000
