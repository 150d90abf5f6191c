package upkeep

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// followClock sets a server's own timers anew, and brings forward the posts that wait for a wrong date.
func followClock(t *core.Tx) {
	for i, season := range t.Settings().Seasons {
		if season.Closed > t.Now.Add(core.MostSkew) {
			t.Settings().Seasons[i].Closed = 0
			t.SaveSettings()
			t.Schedule(t.Now, storage.CloseSeason, uint64(season.Number))
		}
	}
	leaderboard.PassTitles(t)
	leaderboard.TurnLive(t)
	core.VisitBatch(t.Posts(), 0, func(_ uint64, p storage.Post) {
		if p.Timer > t.Now.Add(outbox.LongestWait) {
			t.RetryPost(p, 0)
		}
	})
}
