package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func retryKind() kind {
	return kind{
		title: "kind.retry", stopQuestion: askToStop,
		occasion: func(r Renderer, b *app.Board) string {
			if b.Over() {
				return ""
			}
			return r.Say("retry.task")
		},
		outcome: func(r Renderer, b *app.Board) string {
			if b.Won() {
				return r.Say("retry.done")
			}
			return ""
		},
		next: func(r Renderer, _ *app.Board) []chat.Button {
			return row(r.ownGameButton("full_game", true), r.button("puzzle", chat.Primary, action.Puzzle))
		},
	}
}
