package bottest

import (
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

// DailyOf types /daily, which must give a running board.
func (w *World) DailyOf(u discordtest.User) *Match {
	w.T.Helper()
	return w.Follow(u, w.Whispers(u.Slash("daily"), "Daily"))
}

// SolveDaily wins today's daily after some misses. Each after the first is wasted, and makes the score worse.
func (w *World) SolveDaily(u discordtest.User, misses int) discordtest.Message {
	w.T.Helper()
	m := w.DailyOf(u).Rig("CDAT")
	for _, code := range []game.Code{"CDTA", "EGLM", "EGLP"}[:misses] {
		m.Guess(code)
	}
	return m.Win()
}

// CloseDay moves on to the next noon, and returns the channel's latest post.
func (w *World) CloseDay(channel uint64) (latest discordtest.Message) {
	w.T.Helper()
	w.Pass(Day)
	if posts := w.Posts(channel); len(posts) > 0 {
		latest = posts[len(posts)-1]
	}
	return latest
}
