package outbox

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Kind is all that one kind of post does differently. Its feature defines it.
type Kind struct {
	// Read returns what a post says by the records as they are now, and whether there is still something to tell.
	// It may set the post's Channel and Overtaken.
	Read func(*core.Tx, *Post) (payload Payload, owed bool)

	Lasts    bool // it is never too old to tell, unless Discord refuses it
	Optional bool // a server is free not to allow it, so a refusal is final

	// For a kind that names players:

	// Kept reports whether a sent post's subject is still stored. Until then, the post can be drawn again.
	Kept    func(t *core.Tx, sent storage.Post) bool
	ForGood bool // its subject always is

	// For a kind that syncs:

	Pause time.Duration // the least time between two posts about one subject
	// Adopt replaces a post of format 1 or 2. Without it, the same subject is synced.
	Adopt func(t *core.Tx, old storage.Post)
}

// Kinds is the table of the kinds of post.
type Kinds map[storage.PostKind]Kind

// Payload is one post's content, as it was read at the claim. All but Send may be nil.
type Payload struct {
	// LookUp runs before Send, in a transaction that may ask Discord, and can refuse the post.
	LookUp func(*core.Tx) error
	// Send returns the message that it posted, or whatever other ID Delivered needs.
	Send func(context.Context, Sender) (message uint64, err error)
	// Named is the players whose names or mentions it holds.
	Named []uint64
	// Delivered notes what came of it, once no further attempt is to follow.
	Delivered func(t *core.Tx, outcome Outcome, message uint64) error
	// Redo follows a sync that outlasted its lease, and so may have landed after a newer one. Without it, the subject is synced again.
	Redo func(*core.Tx)
}

// Post is a claimed post.
type Post struct {
	ID              uint64
	Server, Channel uint64
	Stored          storage.Post // as it was before the claim
	Attempts        int
	Overtaken       bool   // it is too late to send it, so it is only looked for
	Redraws         uint64 // the message that it was sent as before, and is to replace
	Changed         bool   // for Delivered: its subject has changed meanwhile, and another post follows

	payload Payload
	locale  string
	claimed storage.Post // as the claim left it
}

// read also reports whether there is still something to tell.
func (k Kinds) read(t *core.Tx, p storage.Post) (post *Post, owed bool) {
	if p.Kind == storage.SentPostEdit {
		return k.readRedraw(t, p)
	}
	kind, known := k[p.Kind]
	if !known {
		t.Fail(fmt.Errorf("posts of kind %d are unknown to this version", p.Kind))
		return nil, false
	}
	post = &Post{ID: p.ID, Server: t.Scope, Channel: p.Channel, Stored: p, locale: cmp.Or(t.Settings().Language, t.Settings().Locale)}
	post.payload, owed = kind.Read(t, post)
	return post, owed
}

// Names sets the Payload's Named, for a post that learns whom it names only as it is sent.
func (p *Post) Names(players []uint64) { p.payload.Named = players }

// DropResultsChannel is a Delivered for a day's or a season's results. It forgets a channel that has been deleted.
func (p *Post) DropResultsChannel(t *core.Tx, outcome Outcome, _ uint64) error {
	if outcome == Gone && p.Channel == t.Settings().Results {
		t.Settings().Results = 0
		t.SaveSettings()
		t.Alert(storage.DeletedChannelAlert, 0, "")
	}
	return nil
}
