package render

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Standings shows a player a page of an event's ranking, which was asked for by a number.
func (r Renderer) Standings(s app.Standings, page int) chat.Message {
	e := s.Event
	var play []chat.Button
	turn := r.pager(s.Number, s.Pages, action.Standings, action.IDArg(e.ID))
	if e.Stage != app.Pending {
		turn = append(turn, r.myRankButton(action.Standings, action.IDArg(e.ID)))
	}
	if e.Stage == app.Running {
		play = row(r.button("play", chat.Success, action.Event, action.IDArg(e.ID)))
	}
	mine := r.myRank(s.Page, page, func(l app.Line) string { return r.eventScore(e, l) })
	if s.Disqualified {
		mine = r.Say("refusal.disqualified")
	}
	return chat.Message{
		Content: mine,
		Embeds:  r.standingsEmbed(s, lines(bold(r.name(e.Name)), r.eventDeadline(e), r.myTeam(e.MyTeam))),
		Rows:    rows(turn, slices.Concat(play, r.bracketButton(e), row(r.menuButton()))),
	}
}

// eventTotal is an entrant's total as a plain number.
func (r Renderer) eventTotal(e app.Event, total int) string {
	if e.Measure == app.ByScore {
		return r.hundredths(total)
	}
	return strconv.Itoa(total)
}

func (r Renderer) eventScore(e app.Event, s app.Line) string {
	switch e.Measure {
	case app.ByPoints:
		return r.Count("table.points", s.Score)
	case app.ByWins:
		return r.reached(e, s.Score)
	}
	return r.Say("event.score", "total", r.eventTotal(e, s.Score), "solved", strconv.Itoa(s.Count), "boards", strconv.Itoa(e.Boards))
}

func (r Renderer) standingsEmbed(s app.Standings, head string) []chat.Embed {
	e := s.Event
	if e.Stage == app.Pending {
		return []chat.Embed{{Title: r.eventTitle(e), Color: colorPlaying, Description: paragraphs(head, r.joinedList(s.Page)), Footer: r.rankingSize(s.Page)}}
	}
	listed := r.markedLines(s.Page, s.Evidence, func(l app.Line) string { return r.eventScore(e, l) })
	if listed == "" && e.Stage == app.Finished {
		listed = r.Say("event.nobody_played")
	} else if listed == "" {
		listed = r.Say("event.empty")
	}
	if len(s.Teams) > 0 {
		listed = paragraphs(r.teamTable(s), lines(bold(r.Say("teams.players")), listed))
	}
	return []chat.Embed{{Title: r.eventTitle(e), Color: colorWon, Description: paragraphs(head, listed), Footer: lines(r.eventKey(e), r.rankingSize(s.Page))}}
}

// joinedList stands in for the ranks and totals that nobody has before the start.
func (r Renderer) joinedList(page app.Page) string {
	if len(page.Lines) == 0 {
		return r.Say("event.empty")
	}
	out := []string{bold(r.Say("knockout.joined"))}
	for _, l := range page.Lines {
		out = append(out, r.name(l.Name))
	}
	return lines(out...)
}

func (r Renderer) standingsButton(event uint64) chat.Button {
	return r.button("standings", chat.Plain, action.Standings, action.IDArg(event), "0")
}
