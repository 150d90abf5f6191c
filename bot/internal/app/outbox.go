package app

import (
	"cmp"
	"context"
	"time"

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
	absentRetry       = 10 * time.Minute // where the bot is known to be absent, Discord is not even asked
)

// post stores something to be sent after the commit.
func (t *txn) post(p storage.Post) {
	// Rising IDs keep posts in order; starting from the time keeps them unique after a restore.
	t.settings().LastPost = max(t.settings().LastPost+1, uint64(t.now))
	t.saveSettings()
	p.ID, p.Created, p.Timer = t.settings().LastPost, t.now, cmp.Or(p.Timer, t.now)
	t.Posts().Put(p.ID, p)
	t.schedule(p.Timer, storage.SendPost, p.ID)
	t.posted = true
}

// Posted signals that there may be something new to send.
func (a *App) Posted() <-chan struct{} { return a.posted }

// Claim leases a timer's post to this process. It returns nil if there is nothing to send.
func (a *App) Claim(ctx context.Context, timer storage.Timer) (claimed *Post, err error) {
	err = a.write(ctx, timer.Scope, func(t *txn) error {
		if !t.TakeTimer(timer) {
			return nil
		}
		p, found := t.Posts().Get(timer.Subject)
		if !found {
			return nil
		}
		if t.settings().NoBot && t.now <= p.Created.Add(postRetention) { // it may yet be invited back
			t.retry(p, absentRetry)
			return nil
		}
		post, owed := t.postView(p)
		if !owed || t.now > p.Created.Add(postRetention) {
			t.Posts().Delete(p.ID)
			return nil
		}
		p.Attempts++
		p.Tried, p.Doubtful, p.Refused, p.Cause = t.now, cmp.Or(p.Doubtful, t.now), false, ""
		t.retry(p, postLease)
		post.Attempts, claimed = p.Attempts, post
		return nil
	})
	return claimed, err
}

func (t *txn) retry(p storage.Post, after time.Duration) {
	t.reschedule(&p.Timer, t.now.Add(after), storage.SendPost, p.ID)
	t.Posts().Put(p.ID, p)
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

// Report ends a claim. The message is the one that was sent, the listing that was saved or, after an edit, one that turned out to be deleted.
// The cause is that of a refusal.
func (a *App) Report(ctx context.Context, post *Post, outcome Outcome, message uint64, cause string) error {
	return a.write(ctx, post.Server, func(t *txn) error {
		p, found := t.Posts().Get(post.ID)
		failed := outcome == Unknown || outcome == Refused
		if !found || failed && p.Attempts != post.Attempts { // a later attempt has the lease
			return nil
		}
		// A server need not let the bot use its list of events, so that refusal is final.
		if failed && (outcome != Refused || p.Kind != storage.ListingChange) && t.stillOwed(p) {
			wait := firstRetry
			if outcome == Refused {
				wait, p.Refused, p.Cause, p.Doubtful = firstRefusedRetry, true, cause, post.stored.Doubtful
			}
			t.retry(p, backoff(wait, p.Attempts))
			return nil
		}
		t.Posts().Delete(p.ID)
		t.unschedule(p.Timer, storage.SendPost, p.ID)
		return t.delivered(post, outcome, message)
	})
}

// stillOwed keeps failed edits from piling up: one on its way is enough.
func (t *txn) stillOwed(p storage.Post) bool {
	if p.Kind != storage.StandingsEdit {
		return true
	}
	e, found := t.Events().Get(p.Subject)
	if !found || e.Stale {
		return false
	}
	e.Stale = true
	t.Events().Put(e.ID, e)
	return true
}

func (t *txn) delivered(post *Post, outcome Outcome, message uint64) error {
	if outcome == Gone && post.Channel == t.settings().Results && (post.Kind == DailyPost || post.Kind == SeasonPost) {
		t.settings().Results = 0
		t.saveSettings()
	}
	if post.Kind == LivePost || post.Kind == LiveEdit {
		t.deliveredLive(post, outcome, message)
	}
	if e, found := t.Events().Get(post.event.ID); found {
		return t.deliveredAbout(e, post, outcome, message)
	}
	return nil
}
