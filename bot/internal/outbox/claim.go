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
	longestWait       = 2 * lastRetry    // only a wrong clock makes a post wait longer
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
		if !t.takeDue(timer) {
			return nil
		}
		p, found := t.Posts().Get(timer.Subject)
		if !found || t.adoptSync(p) {
			return nil
		}
		if t.now < p.Timer && p.Timer <= t.now.Add(longestWait) { // another attempt may be under way
			t.schedule(p.Timer, storage.SendPost, p.ID)
			return nil
		}
		if t.settings().NoBot && !t.expired(p) { // it may yet be invited back
			t.retry(p, absentRetry)
			return nil
		}
		post, owed := t.postView(p)
		if !owed || t.expired(p) {
			t.Posts().Delete(p.ID)
			return nil
		}
		p.Attempts++
		p.Channel, p.Tried, p.Doubtful, p.Refused, p.Cause, p.Changed = post.Channel, t.now, cmp.Or(p.Doubtful, t.now), false, "", false
		t.retry(p, postLease)
		post.Attempts, post.claimed, claimed = p.Attempts, p, post
		return nil
	})
	return claimed, err
}

// expired gives up on news that is too old to tell. What Discord should show never is, as long as its
// subject exists, and an event's result is only once Discord has refused it.
func (t *txn) expired(p storage.Post) bool {
	_, syncs := syncPause(p.Kind)
	lasts := syncs && p.Cause != string(RoleDeleted) || p.Kind == storage.FinalPost && !p.Refused
	return !lasts && t.now > p.Created.Add(postRetention)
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
		pause, syncs := syncPause(post.claimed.Kind)
		switch leased := found && p.Attempts == post.Attempts && p.Tried == post.claimed.Tried; {
		case syncs && !leased:
			t.syncAgain(post)
			return nil
		case !found || failed && !leased:
			return nil
		// A server need not let the bot use its list of events, so that refusal is final.
		case failed && (outcome != Refused || p.Kind != storage.ListingChange):
			wait := firstRetry
			if outcome == Refused {
				wait, p.Refused, p.Cause, p.Doubtful = firstRefusedRetry, true, cause, post.stored.Doubtful
			}
			t.retry(p, backoff(wait, p.Attempts))
			return nil
		}
		t.Posts().Delete(p.ID)
		t.unschedule(p.Timer, storage.SendPost, p.ID)
		if p.Changed {
			t.sync(p.Kind, p.Subject, pause)
		}
		if p.Kind == storage.RoleChange && !p.Changed {
			t.roleChanged(post.Role)
		}
		return t.delivered(post, outcome, message)
	})
}

func (t *txn) delivered(post *Post, outcome Outcome, message uint64) error {
	switch {
	case post.Redraws && outcome == Gone:
		t.SentPosts().Delete(post.Message)
		return nil
	case post.Redraws:
		t.rememberSent(post, post.Message)
		return nil
	case post.Kind == LivePost || post.Kind == LiveEdit:
		t.deliveredLive(post, outcome, message)
		return nil
	case outcome == Gone && post.Channel == t.settings().Results && (post.Kind == DailyPost || post.Kind == SeasonPost):
		t.settings().Results = 0
		t.saveSettings()
	case outcome == Sent && message != 0:
		t.rememberSent(post, message)
	}
	if e, found := t.Events().Get(post.event.ID); found {
		return t.deliveredAbout(e, post, outcome, message)
	}
	return nil
}
