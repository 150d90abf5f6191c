// Package daily is one ranked board a day for each player, with a streak, a table that closes, and a recap of it.
//
// The day's first board fixes its rules, but every player has a secret of their own, so there is nothing to spoil.
package daily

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
		Commands: []router.Command{{Path: "daily", Run: handleDaily}},
		Buttons:  map[action.Action]router.Handler{action.Daily: handleDaily, action.Share: handleShare, action.DailyPing: handlePing},
		Boards:   map[storage.BoardKind]*core.Kind{storage.DailyBoard: kind()},
		Timers:   map[storage.TimerKind]core.TimerWork{storage.CloseDay: closeDay, storage.LapsePing: onPingTimer},
		Posts:    outbox.Kinds{storage.DailyPost: {Read: readRecap, Kept: isDayKept}, storage.RecapPing: {Read: readRecap, Kept: isDayKept}},
		Data:     map[storage.ErasureStep]core.PlayerData{storage.EraseDaily: playerData()},
		Samples:  []func(ui.Renderer) []ui.Sample{samples},
	}
}
