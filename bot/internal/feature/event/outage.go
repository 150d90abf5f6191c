package event

import (
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// GiveTimeBack makes up to a server's events for an outage.
func GiveTimeBack(t *core.Tx, since storage.Instant) error {
	for _, e := range listed(t) {
		// One that was missed whole is not held at some other hour: nobody has played, and nobody wins.
		if e.Stage == storage.Running || e.Stage == storage.Pending && t.Now < e.Ends {
			if err := makeUpTo(t, e, since); err != nil {
				return err
			}
		}
	}
	return nil
}

// makeUpTo adds up what an event has lost, until that is a real share of it. In a knockout, what counts is
// the time to turn up in.
func makeUpTo(t *core.Tx, e storage.Event, since storage.Instant) error {
	since = max(since, e.Starts, e.LostUntil)
	lost := min(t.Now, e.Ends).Sub(since)
	if lost <= 0 {
		return nil
	}
	e.Lost, e.LostUntil = e.Lost+lost, t.Now
	k, whole := knockoutOf(t, e), e.Plan.Length
	if k.round() > 0 {
		whole /= time.Duration(k.rounds() * turnUpShare)
	}
	if e.Lost < whole/core.RealShare {
		t.Events().Put(e.ID, e)
		return nil
	}
	by := max(e.Ends, t.Now).Add(e.Lost) - e.Ends
	e.Ends, e.Lost = e.Ends+by, 0
	e.LastCalled = e.LastCalled || t.Now >= lastCallAt(e) // the post below calls them
	save(t, &e)
	refreshPosts(t, e.ID, 0)
	t.Alert(storage.OutageAlert, e.ID, "")
	var players []uint64
	switch {
	case e.Stage == storage.Pending: // its start pings them
		if err := openEvent(t, e); err != nil {
			return err
		}
	case k.round() > 0:
		k.delay(by, since)
		players = k.playing()
	default:
		players = entrantsToPing(t, e, formatOf(t, e).boardsLeft)
	}
	if len(players) == 0 {
		t.Post(postAbout(e, storage.OvertimePost))
	}
	outbox.PostPings(t, postAbout(e, storage.OvertimePost), 0, players)
	return nil
}
