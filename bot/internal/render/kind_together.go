package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func togetherKind() kind {
	return kind{
		title: "kind.event", occasion: eventName, stopQuestion: askToStop,
		next: func(r Renderer, b *app.Board) []chat.Button {
			return row(r.button("play", chat.Success, action.Event, action.IDArg(b.Contest.ID)), r.standingsButton(b.Contest.ID))
		},
	}
}
