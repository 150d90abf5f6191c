package leaderboard

import (
	"slices"
	"time"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// livePause is how long a change waits for others to share its edit of the live leaderboard.
const livePause = time.Minute

// SetLive retires the server's live leaderboard, and posts another unless the channel is 0.
func SetLive(t *core.Tx, channel uint64, ranking storage.RankingKind) error {
	if channel != 0 && !slices.Contains(rank.Leaderboards(), ranking) {
		return core.BadValue
	}
	if err := access.MayPostIn(t, channel); err != nil {
		return err
	}
	live := &t.Settings().Live
	retireLive(t, live.Channel, live.Message)
	*live = storage.LiveLeaderboard{Channel: channel, Ranking: ranking}
	t.SaveSettings()
	TurnLive(t)
	return nil
}

// retireLive empties a message, whose table would otherwise pass for the present one.
func retireLive(t *core.Tx, channel, message uint64) {
	if message != 0 {
		t.Post(storage.Post{Kind: storage.LiveEnd, Channel: channel, Message: message})
	}
}

// TurnLive refreshes the message now and at each midnight, when days, seasons and streaks change without a write.
func TurnLive(t *core.Tx) {
	if t.Settings().Live.Channel != 0 {
		refreshLive(t)
		t.Schedule(t.EndOf(t.Today()), storage.TurnLive, 0)
	}
}

// followRankings ends every update, so that nothing which writes to a ranking has to know of the message.
func followRankings(t *core.Tx) {
	if live := t.RawSettings.Live; live.Channel != 0 && t.RankingChanged(live.Ranking) {
		refreshLive(t)
	}
}

// refreshLive has the message edited, or sent if it is neither out nor on its way.
func refreshLive(t *core.Tx) {
	live, waiting := &t.Settings().Live, false
	if live.Message != 0 {
		t.Sync(storage.LiveEdit, 0, livePause)
		return
	}
	if sound := t.Try(func() { _, waiting = t.Posts().Get(live.Post) }); waiting || !sound || live.Channel == 0 { // its damage must not fail a game
		return
	}
	t.Post(storage.Post{Kind: storage.LivePost, Subject: uint64(live.Ranking), Channel: live.Channel})
	live.Post = t.Settings().LastPost
	t.SaveSettings()
}
