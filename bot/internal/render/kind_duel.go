package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func duelKind() kind {
	return kind{
		title:        "kind.duel",
		stopQuestion: func(r Renderer, _ *app.Board) string { return r.Say("stop.ask_duel") },
		next:         func(r Renderer, b *app.Board) []chat.Button { return r.nextBoard(b, action.Duel) },
	}
}
