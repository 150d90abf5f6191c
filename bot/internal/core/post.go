package core

import (
	"cmp"
	"time"

	"mastermind/storage"
)

// Post stores something to be sent after the commit.
func (t *Tx) Post(p storage.Post) {
	// Rising IDs keep posts in order; starting from the time keeps them unique after a restore.
	t.Settings().LastPost = max(t.Settings().LastPost+1, uint64(t.Now))
	t.SaveSettings()
	p.ID, p.Created, p.Timer = t.Settings().LastPost, t.Now, cmp.Or(p.Timer, t.Now)
	t.Posts().Put(p.ID, p)
	t.Schedule(p.Timer, storage.SendPost, p.ID)
	t.posted = true
}

// Posted signals that there may be something new to send.
func (a *App) Posted() <-chan struct{} { return a.posted }

// RetryPost stores a post, to be sent after a wait.
func (t *Tx) RetryPost(p storage.Post, after time.Duration) {
	t.Reschedule(&p.Timer, t.Now.Add(after), storage.SendPost, p.ID)
	t.Posts().Put(p.ID, p)
}

// Sync notes that a subject has changed, and has Discord follow after a pause. Changes until then share that post.
//
// Such a post tells no news, but makes Discord agree with the records: who has a role, what a message says, how an event
// is listed. Each subject has one at most, which one sender leases at a time and which reads the records when it is
// sent. So it comes out right however late it is, and in whichever process.
func (t *Tx) Sync(kind storage.PostKind, subject uint64, pause time.Duration) {
	p, waiting, sound := t.SyncPost(kind, subject)
	sooner := !waiting || p.Attempts == 0 && t.Now.Add(pause) < p.Timer
	if !sound || p.Changed && !sooner { // its damage must not fail a game
		return
	}
	if p.Changed = true; sooner {
		t.RetryPost(p, pause)
		t.posted = true
	} else {
		t.Posts().Put(p.ID, p)
	}
}

// SyncPost returns the post that is waiting or on its way for a subject, or else a new one.
func (t *Tx) SyncPost(kind storage.PostKind, subject uint64) (p storage.Post, waiting, sound bool) {
	id := storage.SyncID(kind, subject)
	if sound = t.Try(func() { p, waiting = t.Posts().Get(id) }); !waiting {
		p = storage.Post{ID: id, Kind: kind, Subject: subject, Created: t.Now}
	}
	return p, waiting, sound
}
