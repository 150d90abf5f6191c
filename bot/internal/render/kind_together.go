package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func togetherKind() kind {
	return kind{
		title: "kind.event", occasion: eventName,
		stopQuestion: func(r Renderer, b *app.Board) string {
			return r.Say("stop.ask_together", "event", eventName(r, b), "round", strconv.Itoa(b.Contest.Round))
		},
		next: func(r Renderer, b *app.Board) []chat.Button {
			return row(r.button("play", chat.Success, action.Event, action.IDArg(b.Contest.ID)), r.standingsButton(b.Contest.ID))
		},
	}
}
