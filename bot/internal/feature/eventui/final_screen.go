package eventui

import (
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// finalStandingsScreen closes an event.
func finalStandingsScreen(r ui.Renderer, s event.Standings) chat.Message {
	e := s.Event
	var corrected string
	if !e.Corrected.IsZero() {
		corrected = ui.Small(r.Say("event.corrected", "time", ui.Absolute(e.Corrected)))
	}
	return chat.Message{
		Content: ui.Paragraphs(
			ui.Lines("## "+r.Say("event.final"), ui.Bold(r.Name(e.Name)), resultLine(r, s), praise(r, e, s.Winners), nextRepetition(r, s), corrected),
			standingsTable(r, s, description(r, e)), // which mostly says what the prize is
		),
		Rows: ui.Rows(append(ui.Row(standingsButton(r, e.ID), rank.Button(r, storage.EventsRanking, 0, "leaderboard")), bracketButton(r, e)...)),
	}
}

// correctionScreen tells of a change at the top of a closed event. It does not say who was taken out.
func correctionScreen(r ui.Renderer, s event.Standings, newWinners []uint64) chat.Message {
	return chat.Message{
		Content: ui.Lines(r.Say("event.correction", "name", ui.Bold(r.Name(s.Event.Name))), resultLine(r, s), praise(r, s.Event, newWinners)),
		Rows:    ui.Rows(ui.Row(standingsButton(r, s.Event.ID))), Pings: newWinners,
	}
}

func resultLine(r ui.Renderer, s event.Standings) string {
	var winners []string
	for _, name := range s.WinnerNames {
		winners = append(winners, ui.Bold(r.Name(name)))
	}
	switch progress := s.Event.Progress; {
	case s.Event.Missed:
		return r.Say("event.missed")
	case s.Event.Measure == event.ByWins && progress.Round == 0:
		return r.Say("knockout.too_few")
	case progress.Round < progress.Rounds:
		return r.Say("knockout.unfinished")
	case len(winners) == 0:
		return r.Say("event.no_winner")
	case len(s.Teams) > 0:
		return r.Emoji("🏆") + teamResult(r, s.Teams)
	case len(winners) > ui.PageSize:
		return r.Emoji("🏆") + r.Say("event.many_winners")
	}
	return r.Emoji("🏆") + r.Count("event.winners", len(winners), "names", strings.Join(winners, ", "))
}

// praise mentions some winners, with the role that they get.
func praise(r ui.Renderer, e event.Event, winners []uint64) string {
	if len(winners) == 0 {
		return ""
	}
	said := r.Say("event.well_played", "players", ui.Mentions(0, winners))
	if e.WinnerRole != 0 {
		said += " " + r.Say("event.prize", "role", ui.RoleMention(e.WinnerRole))
	}
	return said
}

func nextRepetition(r ui.Renderer, s event.Standings) string {
	if s.NextRepetition.IsZero() {
		return ""
	}
	return r.Say("event.sequel", "when", ui.Relative(s.NextRepetition))
}

func cancellationScreen(r ui.Renderer, s event.Standings) chat.Message {
	said := ui.Lines(r.Say("event.called_off", "name", ui.Bold(r.Name(s.Event.Name))), nextRepetition(r, s))
	return chat.Message{Content: said, Rows: ui.Rows(ui.Row(r.Button("events", chat.Plain, action.Events)))}
}
