// Package stats is a player's record: their figures in one place or over all of them, and their past games.
package stats

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{{Path: "stats", Run: handleStats, Options: []router.Option{{Name: "player", About: "stats_player", Kind: chat.UserOption}}}},
		Buttons:  map[action.Action]router.Handler{action.Stats: handleStats, action.PastGames: handlePastGames, action.Totals: handleTotals},
		Samples:  []func(ui.Renderer) []ui.Sample{samples},
	}
}
