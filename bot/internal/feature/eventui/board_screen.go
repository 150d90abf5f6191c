package eventui

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
)

func entrantLook(p event.Part) ui.Look {
	return ui.Look{
		Title: "kind.event",
		Occasion: func(r ui.Renderer, b *ui.Board) string {
			return ui.Dotted(eventName(r, b), matchOccasion(r, p.Match), teamList(r, []uint64{p.Team}))
		},
		Standing: func(r ui.Renderer, b *ui.Board) string {
			if p.Raw {
				return ""
			}
			return ui.Lines(ui.ScoreText(r, b), matchOutcome(r, p.Match, b.Contest))
		},
		StopQuestion: func(r ui.Renderer, b *ui.Board) string {
			return r.Say("stop.ask_event", "event", eventName(r, b), "round", strconv.Itoa(b.Contest.Round), "guesses", strconv.Itoa(b.Unsolved))
		},
		Next: func(r ui.Renderer, b *ui.Board) []chat.Button {
			if p.Match != nil {
				return append(ui.NextBoard(r, b, action.Event), openBracket(r, b.Contest.ID))
			}
			return append(ui.NextBoard(r, b, action.Event), standingsButton(r, b.Contest.ID))
		},
	}
}

func eventName(r ui.Renderer, b *ui.Board) string { return ui.Bold(r.Name(b.Contest.Name)) }

func togetherLook() ui.Look {
	return ui.Look{
		Title: "kind.event", Occasion: eventName,
		Standing: func(r ui.Renderer, _ *ui.Board) string { return ui.Small(r.Say("points.together")) },
		StopQuestion: func(r ui.Renderer, b *ui.Board) string {
			return r.Say("stop.ask_together", "event", eventName(r, b), "round", strconv.Itoa(b.Contest.Round))
		},
		Next: func(r ui.Renderer, b *ui.Board) []chat.Button {
			return ui.Row(r.Button("play", chat.Success, action.Event, action.IDArg(b.Contest.ID)), standingsButton(r, b.Contest.ID))
		},
	}
}
