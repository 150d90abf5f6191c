package outbox

import (
	"cmp"
	"context"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

const (
	// SendTimeout is how long a claimed post may take.
	SendTimeout = 10 * time.Second
	// postLease is when another attempt, by any process, may take a claimed post over.
	postLease = SendTimeout + 5*time.Second

	firstRetry        = 5 * time.Second
	firstRefusedRetry = time.Minute // refusals count toward Discord's ban of an address
	lastRetry         = time.Hour
	// LongestWait is exceeded only by a post that a wrong clock has dated.
	LongestWait = 2 * lastRetry
	absentRetry = 10 * time.Minute // where the bot is known to be absent, Discord is not even asked
)

const (
	postRetention = 7 * core.Day
	// EditPause is the least time between two edits of a message.
	EditPause = 10 * time.Second
)

// Outbox sends an App's stored posts.
type Outbox struct {
	app   *core.App
	kinds Kinds
}

// New returns an outbox for some kinds of post.
func New(a *core.App, kinds Kinds) *Outbox { return &Outbox{a, kinds} }

// Claim leases a timer's post to this process. It returns nil if there is nothing to send.
func (o *Outbox) Claim(ctx context.Context, timer storage.Timer) (claimed *Post, err error) {
	err = o.app.UpdateScope(ctx, timer.Scope, func(t *core.Tx) error {
		if !t.TakeDue(timer) {
			return nil
		}
		p, found := t.Posts().Get(timer.Subject)
		if !found || o.kinds.adoptSync(t, p) {
			return nil
		}
		if t.Now < p.Timer && p.Timer <= t.Now.Add(LongestWait) { // another attempt may be under way
			t.Schedule(p.Timer, storage.SendPost, p.ID)
			return nil
		}
		if t.Settings().NoBot && !o.kinds.expired(t, p) { // it may yet be invited back
			t.RetryPost(p, absentRetry)
			return nil
		}
		post, owed := o.kinds.read(t, p)
		if !owed || o.kinds.expired(t, p) {
			t.Posts().Delete(p.ID)
			return nil
		}
		p.Attempts++
		p.Channel, p.Tried, p.Doubtful, p.Refused, p.Cause, p.Changed = post.Channel, t.Now, cmp.Or(p.Doubtful, t.Now), false, "", false
		t.RetryPost(p, postLease)
		post.Attempts, post.claimed, claimed = p.Attempts, p, post
		return nil
	})
	return claimed, err
}

// expired gives up on news that is too old to tell. What Discord should show never is, as long as its subject exists.
func (k Kinds) expired(t *core.Tx, p storage.Post) bool {
	lasts := p.Kind.Syncs() || k[p.Kind].Lasts && !p.Refused
	return !lasts && t.Now > p.Created.Add(postRetention)
}

// Outcome is what came of an attempt to send a post.
type Outcome uint8

// The outcomes.
const (
	Sent    Outcome = iota
	Unknown         // it may have gone through
	Refused         // Discord said no
	Gone            // its channel, message, member or role no longer exists
)

// backoff is how long to wait after a failed attempt.
func backoff(first time.Duration, attempts int) time.Duration {
	return min(first<<min(attempts-1, 10), lastRetry)
}

// Report ends a claim. The message is what Send returned, and the cause is that of a refusal.
func (o *Outbox) Report(ctx context.Context, post *Post, outcome Outcome, message uint64, cause string) error {
	kind, pause := o.kinds[post.claimed.Kind], EditPause
	if post.Redraws == 0 {
		pause = kind.Pause
	}
	return o.app.UpdateScope(ctx, post.Server, func(t *core.Tx) error {
		p, found := t.Posts().Get(post.ID)
		failed := outcome == Unknown || outcome == Refused
		switch leased := found && p.Attempts == post.Attempts && p.Tried == post.claimed.Tried; {
		case post.claimed.Kind.Syncs() && !leased:
			syncAgain(t, post)
			return nil
		case !found || failed && !leased:
			return nil
		case failed && (outcome != Refused || !kind.Optional):
			wait := firstRetry
			if outcome == Refused {
				wait, p.Refused, p.Cause, p.Doubtful = firstRefusedRetry, true, cause, post.Stored.Doubtful
				alert, subject := alertFor(p)
				t.Alert(alert, subject, cause)
			}
			t.RetryPost(p, backoff(wait, p.Attempts))
			return nil
		}
		t.Posts().Delete(p.ID)
		t.Unschedule(p.Timer, storage.SendPost, p.ID)
		if post.Changed = p.Changed; p.Changed {
			t.Sync(p.Kind, p.Subject, pause)
		}
		return delivered(t, kind, post, outcome, message)
	})
}

func delivered(t *core.Tx, kind Kind, post *Post, outcome Outcome, message uint64) error {
	switch {
	case post.Redraws != 0 && outcome == Gone:
		t.SentPosts().Delete(post.Redraws)
		return nil
	case post.Redraws != 0:
		rememberSent(t, post, post.Redraws)
		return nil
	case outcome != Sent || message == 0:
	case kind.ForGood:
		rememberSent(t, post, message)
	case len(post.payload.Named) > 0, kind.Kept != nil && post.Stored.Doubtful != 0: // one that was only found may name more
		t.Schedule(t.Now.Add(sentPostCheck), storage.DropSentPost, message)
		rememberSent(t, post, message)
	}
	if post.payload.Delivered == nil {
		return nil
	}
	return post.payload.Delivered(t, outcome, message)
}

// syncAgain follows an attempt that outlasted its lease, and so may have landed after a newer one.
func syncAgain(t *core.Tx, post *Post) {
	if redo := post.payload.Redo; redo != nil {
		redo(t)
	} else {
		t.Sync(post.claimed.Kind, post.claimed.Subject, 0)
	}
}

// adoptSync replaces such a post of format 1 or 2, in which a subject could have many, and reports whether it was one.
func (k Kinds) adoptSync(t *core.Tx, p storage.Post) bool {
	if !p.Kind.Syncs() || p.ID == storage.SyncID(p.Kind, p.Subject) {
		return false
	}
	t.Posts().Delete(p.ID)
	if adopt := k[p.Kind].Adopt; adopt != nil {
		adopt(t, p)
	} else {
		t.Sync(p.Kind, p.Subject, 0)
	}
	return true
}
