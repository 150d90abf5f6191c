package coach

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

func retryLook() ui.Look {
	return ui.Look{
		Title: "kind.retry",
		Occasion: func(r ui.Renderer, b *ui.Board) string {
			if b.Over() {
				return ""
			}
			return r.Say("retry.task")
		},
		Outcome: func(r ui.Renderer, b *ui.Board) string {
			if b.Won() {
				return r.Say("retry.done")
			}
			return ""
		},
		Next: func(r ui.Renderer, _ *ui.Board) []chat.Button {
			return ui.Row(ui.OwnGameButton(r, "full_game", true), r.Button("puzzle", chat.Primary, action.Puzzle))
		},
	}
}
