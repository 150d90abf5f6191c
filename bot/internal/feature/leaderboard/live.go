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
		if err := t.mayPostIn(next.Channel); err != nil {
			return err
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

// refreshLive has the message edited, or sent if it is neither out nor on its way.
func (t *txn) refreshLive() {
	live, waiting := &t.settings().Live, false
	if live.Message != 0 {
		t.sync(storage.LiveEdit, 0, livePause)
		return
	}
	if sound := t.Try(func() { _, waiting = t.Posts().Get(live.Post) }); waiting || !sound || live.Channel == 0 { // its damage must not fail a game
		return
	}
	t.post(storage.Post{Kind: storage.LivePost, Subject: uint64(live.Ranking), Channel: live.Channel})
	live.Post = t.settings().LastPost
	t.saveSettings()
}

// addLive fills in a post for the live leaderboard, and reports whether it is still owed.
func (t *txn) addLive(post *Post) bool {
	live := t.settings().Live
	if post.Kind == LiveEdit {
		post.Leaderboard, post.Channel, post.Message = t.leaderboard(Ranking(live.Ranking), 0, 0), live.Channel, live.Message
		return live.Message != 0
	}
	post.Leaderboard, post.Overtaken = t.leaderboard(Ranking(post.stored.Subject), 0, 0), live.Post != post.ID
	return !post.Overtaken || post.stored.Doubtful != 0 // if it did go out, it has to be retired
}

func (t *txn) deliveredLive(post *Post, outcome Outcome, message uint64) {
	live := &t.settings().Live
	switch {
	// A manager replaced it meanwhile, and this may have overtaken its retirement.
	case post.Kind == LivePost && live.Post != post.ID, post.Kind == LiveEdit && live.Message != post.Message:
		t.retireLive(post.Channel, max(message, post.Message))
	case outcome == Gone: // deleting the message is a way to turn it off
		*live = storage.LiveLeaderboard{}
		t.saveSettings()
	case post.Kind == LivePost:
		live.Message = message
		t.saveSettings()
		// A change while it was on its way had nothing to edit, and a message that was only found may be older still.
		sent, now := post.Leaderboard, t.leaderboard(Ranking(live.Ranking), 0, 0)
		if post.stored.Doubtful != 0 || now.Period != sent.Period || now.Players != sent.Players || !slices.Equal(now.Lines, sent.Lines) {
			t.refreshLive()
		}
	}
}
