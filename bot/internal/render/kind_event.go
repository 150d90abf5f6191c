package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func eventKind() kind {
	return kind{
		title: "kind.event", occasion: eventName, stopQuestion: askToStopRanked,
		next: func(r Renderer, b *app.Board) []chat.Button {
			return append(r.nextBoard(b, action.Event), r.standingsButton(b.Contest.ID))
		},
	}
}

func eventName(r Renderer, b *app.Board) string { return bold(r.name(b.Contest.Name)) }
