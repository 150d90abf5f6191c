// Package puzzle is boards that begin with a few clues, which exactly one code fits. They are rated, or part of a streak.
package puzzle

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{{Path: "puzzle", Run: handleCommand, Options: []router.Option{
			router.ModeOption(), {Name: "streak", About: "streak", Kind: chat.BooleanOption},
		}}},
		Buttons: map[action.Action]router.Handler{action.Puzzle: handleNext, action.Explain: handleExplain, action.SharePuzzle: handleShare},
		Boards:  map[storage.BoardKind]*core.Kind{storage.PuzzleBoard: kind()},
	}
}
