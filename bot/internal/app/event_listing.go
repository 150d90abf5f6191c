package app

import (
	"time"

	"mastermind/storage"
)

// Listing is what is to become of an event's entry in Discord's own list of scheduled events.
type Listing struct {
	ID     uint64    // 0 if none is known, though an attempt that was cut short may have made one
	Starts time.Time // zero once the event has begun, when no entry is added and a start is left as it is
	Remove bool
}

func (t *txn) listingView(e storage.Event) Listing {
	l := Listing{ID: e.Listing, Remove: !live(e)}
	switch soon := t.now.Add(time.Minute); {
	case t.now < e.Starts:
		l.Starts = e.Starts.Time()
	case soon < e.ListedStart: // it was brought forward, and Discord takes no start that has passed
		l.Starts, l.Remove = soon.Time(), l.Remove || soon >= e.Ends
	}
	return l
}

// sameListing reports whether two states of an event look alike in Discord's list.
func sameListing(a, b storage.Event) bool {
	return a.Plan == b.Plan && a.Starts == b.Starts && a.Ends == b.Ends && live(a) == live(b)
}

// updateListing has Discord's list follow an event that is about to be stored.
func (t *txn) updateListing(e *storage.Event) {
	if e.Stage != storage.Pending && e.ListingPost == 0 {
		return
	}
	if stored, _ := t.Events().Get(e.ID); !sameListing(stored, *e) {
		t.postListing(e)
	}
}

// postListing keeps to one such post at a time, since two senders could each make an entry.
func (t *txn) postListing(e *storage.Event) {
	_, waiting := t.Posts().Get(e.ListingPost)
	if !waiting && (e.Listing != 0 || e.ListingPost != 0 || t.now < e.Starts) {
		t.postAbout(*e, storage.ListingChange)
		e.ListingPost = t.settings().LastPost
	}
}

// listingChanged ends a ListingChange, and starts another if the event has changed meanwhile.
func (t *txn) listingChanged(e storage.Event, post *Post, listing uint64) {
	if listing != 0 {
		e.Listing = listing
		if !post.Listing.Starts.IsZero() {
			e.ListedStart = storage.At(post.Listing.Starts)
		}
	}
	if !sameListing(e, post.event) {
		t.postListing(&e)
	}
	t.Events().Put(e.ID, e)
}
