package event

import (
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// Listing is what is to become of an event's entry in Discord's own list of scheduled events.
type Listing struct {
	ID      uint64    // 0 if none is known, though an attempt that was cut short may have made one
	Starts  time.Time // zero once the event has begun, when no entry is added and a start is left as it is
	Remove  bool
	Hidden  bool // not everyone sees its channel, so it has no entry for now
	Changed bool // otherwise, only its channel is being looked at again
}

func listingView(t *core.Tx, e storage.Event) Listing {
	l := Listing{ID: e.Listing, Remove: !e.Live()}
	switch soon := t.Now.Add(time.Minute); {
	case t.Now < e.Starts:
		l.Starts = e.Starts.Time()
	case soon < e.ListedStart: // it was brought forward, and Discord takes no start that has passed
		l.Starts, l.Remove = soon.Time(), l.Remove || soon >= e.Ends
	case e.Ends <= e.ListedStart: // that start can no longer be moved, and Discord takes no end before it
		l.Remove = true
	}
	return l
}

// sameListing reports whether two states of an event look alike in Discord's list.
func sameListing(a, b storage.Event) bool {
	return a.Plan == b.Plan && a.Starts == b.Starts && a.Ends == b.Ends && a.Live() == b.Live()
}

// updateListing has Discord's list follow an event that is about to be stored.
func updateListing(t *core.Tx, e *storage.Event) {
	if e.ListingPost == 0 && (e.Stage != storage.Pending || t.Now >= e.Starts) {
		return
	}
	if stored, _ := t.Events().Get(e.ID); !sameListing(stored, *e) {
		e.ListingPost = storage.SyncID(storage.ListingChange, e.ID)
		t.Sync(storage.ListingChange, e.ID, 0)
	}
}

// listingCheck is how often an event's channel is looked at again, since nothing tells the bot that it was hidden or opened.
const listingCheck = time.Hour

// listingChanged notes what came of a ListingChange.
func listingChanged(t *core.Tx, e storage.Event, sent Listing, outcome outbox.Outcome, listing uint64) {
	switch {
	case outcome != outbox.Refused && (sent.Remove || sent.Hidden):
		e.Listing, e.ListedStart = 0, 0
	case listing != 0:
		if e.Listing = listing; !sent.Starts.IsZero() {
			e.ListedStart = storage.At(sent.Starts)
		}
	}
	t.Events().Put(e.ID, e)
	watch := outcome != outbox.Gone && e.Listing != 0 || sent.Hidden && outcome != outbox.Refused && e.Stage == storage.Pending
	if p, waiting, sound := t.SyncPost(storage.ListingChange, e.ID); watch && e.Live() && sound && !waiting {
		t.RetryPost(p, listingCheck)
	}
}
