// Package coach is help with a game: hints while it runs, a review when it is over, and a second look at a position
// in which a clue was overlooked.
//
// It searches outside any transaction, in the pool, so a burst of hints delays no guess.
package coach

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Feature lists what the package adds to the bot.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{
			{Path: "hint", Run: handleHintCommand, Options: []router.Option{
				{Name: "kind", About: "hint", Kind: chat.StringOption, Choices: router.Names(HintKinds())},
			}},
			{Path: "mastermind review", Run: handleOpenReview},
		},
		Buttons: map[action.Action]router.Handler{
			action.Hints: handleHintsButton, action.Hint: handleHintButton,
			action.Review: handleOpenReview, action.ReviewPage: handleReviewPage, action.PostReview: handlePostReview, action.Retry: handleRetry,
		},
		Boards:  map[storage.BoardKind]*core.Kind{storage.RetryBoard: retryKind()},
		Samples: []func(ui.Renderer) []ui.Sample{samples},
	}
}
