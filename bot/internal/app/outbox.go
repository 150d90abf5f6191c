package app

import (
	"cmp"
	"context"
	"slices"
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

// Notice is a claimed post, with what it takes to word it. Doubtful is from before this claim.
type Notice struct {
	storage.Post
	Server      uint64
	Locale      string
	Leaderboard Leaderboard
	Standings   Standings
	Duel        storage.Duel
	Boards      []Board
	Held        bool // the role is to be given, not taken
}

// Claim leases a timer's post to this process. It returns nil if there is nothing to send.
func (a *App) Claim(ctx context.Context, timer storage.Timer) (notice *Notice, err error) {
	err = a.write(ctx, timer.Scope, func(t *txn) error {
		if !t.TakeTimer(timer) {
			return nil
		}
		p, found := t.Posts().Get(timer.Subject)
		n := &Notice{Post: p, Server: t.scope, Locale: cmp.Or(t.settings().Language, t.settings().Locale)}
		if !found || !t.gather(n) || t.now > p.Created.Add(postRetention) {
			t.Posts().Delete(timer.Subject)
			return nil
		}
		p.Attempts++
		p.Tried, p.Doubtful, p.Refused, p.Cause = t.now, cmp.Or(p.Doubtful, t.now), false, ""
		t.retry(p, postLease)
		n.Attempts, notice = p.Attempts, n
		return nil
	})
	return notice, err
}

// gather reads a post's subject as it stands now, and reports whether there is still something to tell.
func (t *txn) gather(n *Notice) bool {
	switch n.Kind {
	case storage.DailyPost:
		n.Leaderboard = t.leaderboard(storage.DailyRanking, int(n.Subject), 0)
		return n.Leaderboard.Players > 0
	case storage.SeasonPost:
		n.Leaderboard = t.leaderboard(storage.SeasonRanking, int(n.Subject), 0)
		return n.Leaderboard.Players > 0
	case storage.DuelPost:
		n.Duel, _ = t.Duels().Get(n.Subject)
		n.Boards = append(t.boardsOf(n.Duel.Sides[0].Run), t.boardsOf(n.Duel.Sides[1].Run)...)
		return n.Duel.ID != 0
	case storage.RoundPost, storage.EndingPost:
		b, found := t.board(n.Subject)
		if found {
			n.Boards = []Board{t.show(b)}
		}
		return found && b.Game.Over() == (n.Kind == storage.EndingPost)
	case storage.RoleChange:
		holders, _ := t.Holders().Get(n.Subject)
		n.Held = slices.Contains(holders.Players, n.Player)
		return true
	}
	e, found := t.Events().Get(n.Subject)
	if found && n.Kind == storage.StandingsEdit {
		e.Stale = false
		t.Events().Put(e.ID, e)
	}
	n.Standings = Standings{Page: t.page(storage.EventRanking.Of(e.ID), 0), Event: e, Sequel: t.sequel(e)}
	switch n.Kind {
	case storage.AnnouncementPost:
		return e.Stage == storage.Running || found && n.Doubtful != 0 // if it did go out, it must not invite players for ever
	case storage.StandingsEdit:
		return e.Announcement != 0 || e.Final != 0
	}
	return found
}

func (t *txn) retry(p storage.Post, after time.Duration) {
	t.reschedule(&p.Timer, t.now.Add(after), storage.SendPost, p.ID)
	t.Posts().Put(p.ID, p)
}

// Fate is what came of an attempt to send a post.
type Fate uint8

// The fates.
const (
	Sent    Fate = iota
	Unknown      // it may have gone through
	Refused      // Discord said no
	Gone         // its channel, message, member or role no longer exists
)

// backoff is how long to wait after a failed attempt.
func backoff(first time.Duration, attempts int) time.Duration {
	return min(first<<min(attempts-1, 10), lastRetry)
}

// Report ends a claim. The message is the one that was sent or, after an edit, one that turned out to be deleted.
// The cause is that of a refusal.
func (a *App) Report(ctx context.Context, n *Notice, fate Fate, message uint64, cause string) error {
	return a.write(ctx, n.Server, func(t *txn) error {
		p, found := t.Posts().Get(n.ID)
		failed := fate == Unknown || fate == Refused
		if !found || failed && p.Attempts != n.Attempts { // a later attempt has the lease
			return nil
		}
		if failed && t.stillOwed(p) {
			wait := firstRetry
			if fate == Refused {
				wait, p.Refused, p.Cause, p.Doubtful = firstRefusedRetry, true, cause, n.Doubtful
			}
			t.retry(p, backoff(wait, p.Attempts))
			return nil
		}
		t.Posts().Delete(p.ID)
		t.unschedule(p.Timer, storage.SendPost, p.ID)
		return t.delivered(n, fate, message)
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

func (t *txn) delivered(n *Notice, fate Fate, message uint64) error {
	e, found := t.Events().Get(n.Standings.Event.ID)
	switch {
	case fate == Gone && n.Channel == t.settings().Results && (n.Kind == storage.DailyPost || n.Kind == storage.SeasonPost):
		t.settings().Results = 0
		t.saveSettings()
	case fate == Gone && n.Kind == storage.AnnouncementPost && live(e): // or it would repeat for ever, unseen
		_, err := t.halt(e, storage.Cancelled)
		return err
	case fate == Sent && found && n.Kind == storage.StandingsEdit && message != 0:
		if e.Announcement == message {
			e.Announcement = 0
		} else if e.Final == message {
			e.Final = 0
		}
		t.Events().Put(e.ID, e)
	case fate == Sent && found && (n.Kind == storage.AnnouncementPost || n.Kind == storage.FinalPost):
		if n.Kind == storage.AnnouncementPost {
			e.Announcement = message
		} else {
			e.Final = message
		}
		t.Events().Put(e.ID, e)
		// An edit that fell due before the message was known had nothing to work on.
		sent, page := n.Standings, t.page(storage.EventRanking.Of(e.ID), 0)
		if n.Doubtful != 0 || e.Stage != sent.Event.Stage || e.Ends != sent.Event.Ends ||
			page.Players != sent.Players || !slices.Equal(page.Lines, sent.Lines) {
			t.refresh(e.ID, standingsPause)
		}
	}
	return nil
}

// Resend brings a server's refused posts forward. However often it is asked, each waits firstRefusedRetry between attempts.
func (a *App) Resend(ctx context.Context, c *Caller) error {
	_, err := update(ctx, a, c, func(t *txn) (struct{}, error) {
		if err := t.needModerator(); err != nil {
			return struct{}{}, err
		}
		for _, p := range t.Posts().All() {
			if p.Refused {
				t.retry(p, max(0, p.Tried.Add(firstRefusedRetry).Time().Sub(t.now.Time())))
			}
		}
		return struct{}{}, nil
	})
	return err
}

// RetryRefused brings the posts that Discord refused forward to now. A host who mends a permission restarts the bot.
func (a *App) RetryRefused(ctx context.Context) error {
	const most = 100_000
	timers, err := a.timers(ctx, false, a.now().Add(lastRetry), most)
	for _, timer := range timers {
		if err == nil && timer.Kind == storage.SendPost {
			err = a.write(ctx, timer.Scope, func(t *txn) error {
				if p, _ := t.Posts().Get(timer.Subject); p.Refused {
					t.retry(p, 0)
				}
				return nil
			})
		}
	}
	return err
}
