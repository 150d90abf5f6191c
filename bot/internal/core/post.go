package app

import (
	"time"

	"mastermind/storage"
)

// Some posts tell no news, but make Discord agree with the records: who has a role, what a message says, how an event
// is listed. Each subject has one such post at most, which one sender leases at a time and which reads the records
// when it is sent. So it comes out right however late it is, and in whichever process.

// syncPause is the least time between two posts of such a kind about one subject.
func syncPause(kind storage.PostKind) (pause time.Duration, syncs bool) {
	switch kind {
	case storage.RoleChange, storage.ListingChange:
		return 0, true
	case storage.StandingsEdit, storage.SentPostEdit:
		return standingsPause, true
	case storage.LiveEdit:
		return livePause, true
	}
	return 0, false
}

// sync notes that a subject has changed, and has Discord follow after a pause. Changes until then share that post.
func (t *txn) sync(kind storage.PostKind, subject uint64, pause time.Duration) {
	p, waiting, sound := t.syncPost(kind, subject)
	sooner := !waiting || p.Attempts == 0 && t.now.Add(pause) < p.Timer
	if !sound || p.Changed && !sooner { // its damage must not fail a game
		return
	}
	if p.Changed = true; sooner {
		t.retry(p, pause)
		t.posted = true
	} else {
		t.Posts().Put(p.ID, p)
	}
}

// syncPost returns the post that is waiting or on its way for a subject, or else a new one.
func (t *txn) syncPost(kind storage.PostKind, subject uint64) (p storage.Post, waiting, sound bool) {
	id := storage.SyncID(kind, subject)
	if sound = t.Try(func() { p, waiting = t.Posts().Get(id) }); !waiting {
		p = storage.Post{ID: id, Kind: kind, Subject: subject, Created: t.now}
	}
	return p, waiting, sound
}

// syncAgain follows an attempt that outlasted its lease, and so may have landed after a newer one.
func (t *txn) syncAgain(post *Post) {
	switch p := post.claimed; {
	case p.Kind == storage.RoleChange:
		t.syncRole(p.Subject, post.Role.Player)
	case p.Kind == storage.LiveEdit && t.settings().Live.Message != post.Message:
		t.retireLive(post.Channel, post.Message)
	default:
		t.sync(p.Kind, p.Subject, 0)
	}
}

// adoptSync replaces such a post of format 1 or 2, in which a subject could have many, and reports whether it was one.
func (t *txn) adoptSync(p storage.Post) bool {
	if _, syncs := syncPause(p.Kind); !syncs || p.ID == storage.SyncID(p.Kind, p.Subject) {
		return false
	}
	t.Posts().Delete(p.ID)
	switch p.Kind {
	case storage.RoleChange:
		t.syncRole(p.Subject, p.Player)
	case storage.LiveEdit:
		t.refreshLive()
	default:
		t.sync(p.Kind, p.Subject, 0)
	}
	return true
}
