package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func eventKind() kind {
	return kind{
		title: "kind.event",
		occasion: func(r Renderer, b *app.Board) string {
			return dotted(eventName(r, b), r.matchOccasion(b.Contest.Match), roleMentions([]uint64{b.Contest.Team}))
		},
		stopQuestion: func(r Renderer, b *app.Board) string {
			return r.Say("stop.ask_event", "event", eventName(r, b), "round", strconv.Itoa(b.Contest.Round), "guesses", strconv.Itoa(b.Unsolved))
		},
		next: func(r Renderer, b *app.Board) []chat.Button {
			if b.Contest.Match != nil {
				return append(r.nextBoard(b, action.Event), r.openBracket(b.Contest.ID))
			}
			return append(r.nextBoard(b, action.Event), r.standingsButton(b.Contest.ID))
		},
	}
}

func eventName(r Renderer, b *app.Board) string { return bold(r.name(b.Contest.Name)) }
