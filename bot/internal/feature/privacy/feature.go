// Package privacy exports and erases what is stored about a player. It goes through every feature's core.PlayerData,
// and has that of the common records itself.
package privacy

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{{Path: "mastermind privacy", Run: handlePrivacy}},
		Buttons:  map[action.Action]router.Handler{action.Privacy: handlePrivacy, action.Export: handleExport, action.AskErase: handleAskErase, action.Erase: handleErase},
		Timers:   map[storage.TimerKind]core.TimerWork{storage.ErasePlayer: ContinueErasure, storage.DropErased: onErasedTimer},
		Data:     commonData(),
		Samples:  []func(ui.Renderer) []ui.Sample{samples},
	}
}
