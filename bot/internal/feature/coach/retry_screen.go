package coach

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// retryLook is given the secret of the game that the position comes from, once the board is over.
func retryLook(original game.Code) ui.Look {
	return ui.Look{
		Title: "kind.retry",
		Occasion: func(r ui.Renderer, b *ui.Board) string {
			if b.Over() {
				return ""
			}
			return r.Say("retry.task")
		},
		Sequel: func(r ui.Renderer, b *ui.Board) string {
			if !b.Won() {
				return r.Say("retry.others")
			} else if original == "" || b.Rules.Wins(b.Rules.Score(original, b.Solution)) {
				return r.Say("retry.done")
			}
			return r.Say("retry.another", "code", r.Code(b.Rules, original))
		},
		Outcome: func(ui.Renderer, *ui.Board) string { return "" },
		Next: func(r ui.Renderer, _ *ui.Board) []chat.Button {
			return ui.Row(ui.OwnGameButton(r, "new_game", true), r.Button("puzzle", chat.Primary, action.Puzzle))
		},
	}
}
