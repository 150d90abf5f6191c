package eventui

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// standingsScreen shows a player a page of an event's ranking, which was asked for by a number.
func standingsScreen(r ui.Renderer, s event.Standings, page int) chat.Message {
	e := s.Event
	var play []chat.Button
	turn := r.Pager(s.Paging, action.Standings, action.IDArg(e.ID))
	if e.Stage != storage.Pending {
		turn = append(turn, rank.MyRankButton(r, action.Standings, action.IDArg(e.ID)))
	}
	if e.Stage == storage.Running {
		play = ui.Row(r.Button("play", chat.Success, action.Event, action.IDArg(e.ID)))
	}
	if s.Moderates {
		play = append(play, panelButton(r, "manage", e.ID))
	}
	mine := rank.MyRank(r, s.Page, page, func(l rank.Line) string { return eventScore(r, e, l) })
	if s.Disqualified {
		mine = r.Say("refusal.disqualified")
	}
	return chat.Message{
		Content: ui.Paragraphs(mine, standingsTable(r, s, ui.Lines(ui.Bold(r.Name(e.Name)), eventDeadline(r, e), myTeam(r, e.MyTeam)))),
		Rows:    ui.Rows(turn, slices.Concat(play, bracketButton(r, e), ui.Row(r.MenuButton()))),
	}
}

// eventTotal is an entrant's total as a plain number.
func eventTotal(r ui.Renderer, e event.Event, total int) string {
	if e.Measure == event.ByScore {
		return r.Hundredths(total)
	}
	return strconv.Itoa(total)
}

func eventScore(r ui.Renderer, e event.Event, s rank.Line) string {
	switch e.Measure {
	case event.ByPoints:
		return r.Count("table.points", s.Score)
	case event.ByWins:
		return reached(r, e, s.Score)
	}
	return r.Say("event.score", "total", eventTotal(r, e, s.Score), "solved", strconv.Itoa(s.Count), "boards", strconv.Itoa(e.Boards))
}

func standingsTable(r ui.Renderer, s event.Standings, head string) string {
	e := s.Event
	if e.Stage == storage.Pending {
		return eventCard(r, e, ui.Paragraphs(head, joinedList(r, s.Page)), rank.SizeText(r, s.Page))
	}
	listed := judge.MarkedLines(r, s.Page, s.Evidence, func(l rank.Line) string { return eventScore(r, e, l) })
	if listed == "" && e.Stage == storage.Finished {
		listed = r.Say("event.nobody_played")
	} else if listed == "" {
		listed = r.Say("event.empty")
	}
	if len(s.Teams) > 0 {
		listed = ui.Paragraphs(teamTable(r, s), ui.Lines(ui.Bold(r.Say("teams.players")), listed))
	}
	return eventCard(r, e, ui.Paragraphs(head, listed), eventKey(r, e), rank.SizeText(r, s.Page))
}

// joinedList stands in for the ranks and totals that nobody has before the start.
func joinedList(r ui.Renderer, page rank.Page) string {
	if len(page.Lines) == 0 {
		return r.Say("event.empty")
	}
	out := []string{ui.Bold(r.Say("knockout.joined"))}
	for _, l := range page.Lines {
		out = append(out, r.Name(l.Name))
	}
	return ui.Lines(out...)
}

func standingsButton(r ui.Renderer, event uint64) chat.Button {
	return r.Button("standings", chat.Plain, action.Standings, action.IDArg(event), "0")
}
