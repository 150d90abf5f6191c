package app

import (
	"slices"
	"time"

	"mastermind/storage"
)

// livePause is how long a change waits for others to share its edit of the live leaderboard.
const livePause = time.Minute

// LiveLeaderboard is a server's leaderboard message that keeps itself up to date.
type LiveLeaderboard struct {
	Channel uint64 // 0 if there is none
	Ranking Ranking
}

// changeLive retires the server's live leaderboard if there is a new one, or none. A new zone or language only redraws it.
func (t *txn) changeLive(change SetupChange) error {
	if next, live := change.Live, &t.settings().Live; next != nil {
		if next.Channel != 0 && !slices.Contains(Rankings(), next.Ranking) {
			return BadValue
		}
		t.retireLive(live.Channel, live.Message)
		*live = storage.LiveLeaderboard{Channel: next.Channel, Ranking: storage.RankingKind(next.Ranking)}
		t.saveSettings()
	}
	if change.Live != nil || change.Zone != nil || change.Language != nil {
		t.turnLive()
	}
	return nil
}

// retireLive empties a message, whose table would otherwise pass for the present one.
func (t *txn) retireLive(channel, message uint64) {
	if message != 0 {
		t.post(storage.Post{Kind: storage.LiveEnd, Channel: channel, Message: message})
	}
}

// turnLive refreshes the message now and at each midnight, when days, seasons and streaks change without a write.
func (t *txn) turnLive() {
	if t.settings().Live.Channel != 0 {
		t.refreshLive()
		t.schedule(t.endOf(t.today()), storage.TurnLive, 0)
	}
}

// followRankings ends every update, so that nothing which writes to a ranking has to know of the message.
func (t *txn) followRankings() {
	if live := t.stored.Live; live.Channel != 0 && t.RankingChanged(live.Ranking) {
		t.refreshLive()
	}
}

// refreshLive stores a post for the message, unless one is waiting or on its way.
func (t *txn) refreshLive() {
	live, waiting := &t.settings().Live, false
	if sound := t.Try(func() { _, waiting = t.Posts().Get(live.Post) }); waiting || !sound { // its damage must not fail a game
		return
	}
	p := storage.Post{Kind: storage.LivePost, Subject: uint64(live.Ranking), Channel: live.Channel}
	if live.Message != 0 {
		p.Kind, p.Timer = storage.LiveEdit, t.now.Add(livePause)
	}
	t.post(p)
	live.Post = t.settings().LastPost
	t.saveSettings()
}

// addLive fills in a post for the live leaderboard, and reports whether it is still owed.
func (t *txn) addLive(post *Post) bool {
	live := t.settings().Live
	post.Leaderboard, post.Overtaken = t.leaderboard(Ranking(post.stored.Subject), 0, 0), live.Post != post.ID
	if post.Overtaken {
		return post.Kind == LivePost && post.stored.Doubtful != 0 // if it did go out, it has to be retired
	}
	post.Message = live.Message
	return true
}

func (t *txn) deliveredLive(post *Post, outcome Outcome, message uint64) {
	live := &t.settings().Live
	switch {
	case live.Post != post.ID: // a manager replaced it meanwhile, and this may have overtaken its retirement
		t.retireLive(post.Channel, max(message, post.Message))
	case outcome == Gone: // deleting the message is a way to turn it off
		*live = storage.LiveLeaderboard{}
		t.saveSettings()
	default:
		if post.Kind == LivePost {
			live.Message = message
			t.saveSettings()
		}
		// A change while it was on its way stored no post, and a message that was only found may be older still.
		sent, now := post.Leaderboard, t.leaderboard(Ranking(live.Ranking), 0, 0)
		if post.Kind == LivePost && post.stored.Doubtful != 0 || now.Period != sent.Period || now.Players != sent.Players || !slices.Equal(now.Lines, sent.Lines) {
			t.refreshLive()
		}
	}
}
