// Package leaderboard shows a server's rankings, and does what follows from them: the message that keeps itself up to
// date, the close of a season, and the roles for the daily's winner and the season's champion.
package leaderboard

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{{Path: "leaderboard", Run: handleLeaderboardCommand, NotAlone: true, Options: []router.Option{router.RankingOption()}}},
		Buttons:  map[action.Action]router.Handler{action.LeaderboardPage: handleLeaderboardButton, action.Leaderboard: handleLeaderboardButton},
		Timers: map[storage.TimerKind]core.TimerWork{
			storage.CloseSeason: closeSeason,
			storage.PassTitles:  func(t *core.Tx, _ uint64) error { PassTitles(t); return nil },
			storage.TurnLive:    func(t *core.Tx, _ uint64) error { TurnLive(t); return nil },
		},
		Posts: outbox.Kinds{
			storage.SeasonPost: {Read: readSeason, ForGood: true}, // a season is kept for good, and can be corrected
			storage.LivePost:   {Read: readLivePost},
			storage.LiveEdit:   {Read: readLiveEdit, Pause: livePause, Adopt: func(t *core.Tx, _ storage.Post) { refreshLive(t) }},
			storage.LiveEnd:    {Read: readLiveEnd},
		},
		BeforeCommit: []func(*core.Tx){followRankings},
		Samples:      []func(ui.Renderer) []ui.Sample{samples},
	}
}
