package eventui

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
)

// roundScreen is a knockout's call to play: a round's pairings, or a tie.
func roundScreen(r ui.Renderer, news event.RoundNews, tie bool) chat.Message {
	e := news.Bracket.Event
	m := chat.Message{Rows: ui.Rows(ui.Row(playButton(r, e.ID), openBracket(r, e.ID)))}
	var call string
	switch when := ui.Relative(e.Progress.RoundEnds); {
	case !news.Current:
	case tie:
		call = r.Say("knockout.tie", "when", when)
	default:
		call = ui.Lines(r.Count("knockout.call", e.Boards, "when", when), turnUpText(r, e.Progress))
	}
	round := ui.Bold(roundName(r, news.Round, e.Progress.Rounds))
	head := ui.Lines(r.Emoji("⚔️")+ui.Dotted(ui.Bold(r.Name(e.Name)), round), call)
	card := func(listed string) string {
		return ui.Paragraphs(head, eventCard(r, e, listed, r.Say("knockout.seeds")))
	}
	m.Content = card(pairings(r, news.Matches, chat.MaxContent-chat.Length(card("")+ui.Mentions(0, news.Pings))))
	return ui.WithPings(m, 0, news.Pings)
}

// resultsScreen tells some players how their matches have ended.
func resultsScreen(r ui.Renderer, news event.RoundNews) chat.Message {
	e := news.Bracket.Event
	head := ui.Dotted(ui.Bold(r.Name(e.Name)), roundName(r, news.Round, e.Progress.Rounds))
	m := chat.Message{Content: ui.Lines(head, ui.Lines(matchLines(r, news.Matches, 0)...)), Rows: ui.Rows(ui.Row(openBracket(r, e.ID)))}
	return ui.WithPings(m, 0, news.Pings)
}

// turnUpText is empty once the time to turn up has passed.
func turnUpText(r ui.Renderer, at event.Progress) string {
	if at.TurnUp.IsZero() {
		return ""
	}
	return r.Say("knockout.turn_up", "when", ui.Relative(at.TurnUp))
}

// pairings lists as many matches as fit in so many characters, with those that are still to be played first.
func pairings(r ui.Renderer, matches []event.Match, room int) string {
	const lastLine = 100 // which says how many more there are
	open := slices.DeleteFunc(slices.Clone(matches), func(m event.Match) bool { return m.Decided })
	decided := slices.DeleteFunc(slices.Clone(matches), func(m event.Match) bool { return !m.Decided })
	all, length := matchLines(r, slices.Concat(open, decided), 0), 0
	for i, line := range all {
		if length += chat.Length(line) + 1; length > room-lastLine {
			return ui.Lines(ui.Lines(all[:i]...), ui.Small(r.Say("knockout.more", "count", r.Number(len(all)-i))))
		}
	}
	return ui.Lines(all...)
}

// reached says how far a number of wins has taken a player.
func reached(r ui.Renderer, e event.Event, wins int) string {
	switch rounds := e.Progress.Rounds; {
	case rounds == 0:
		return r.Say("knockout.joined")
	case wins >= rounds:
		return ui.Bold(r.Say("knockout.champion"))
	default:
		return roundName(r, wins+1, rounds)
	}
}

// matchOccasion says which match a board is part of.
func matchOccasion(r ui.Renderer, m *event.BoardMatch) string {
	if m == nil {
		return ""
	}
	parts := []string{roundName(r, m.Round, m.Rounds)}
	if m.Opponent.Seed != 0 {
		parts = append(parts, r.Say("knockout.against", "name", r.Name(m.Opponent.Name)))
	}
	if m.TieBreak {
		parts = append(parts, r.Say("knockout.tie_break"))
	}
	return ui.Dotted(parts...)
}

// matchOutcome tells a player how their match stands after its last board.
func matchOutcome(r ui.Renderer, m *event.BoardMatch, c ui.Contest) string {
	if m == nil || c.Round < c.Rounds && !m.Decided {
		return ""
	}
	var totals string
	if m.Own.Total != 0 && m.Opponent.Total != 0 {
		totals = r.Say("knockout.totals", "own", r.Hundredths(m.Own.Total), "other", r.Hundredths(m.Opponent.Total))
	}
	switch {
	case m.Own.Won && m.Round == m.Rounds:
		return r.Emoji("🏆") + ui.Join(" ", []string{r.Say("knockout.you_champion"), totals})
	case m.Own.Won:
		return ui.Join(" ", []string{r.Say("knockout.you_won"), totals})
	case m.Opponent.Won && m.Round == m.Rounds:
		return ui.Join(" ", []string{r.Say("knockout.you_second"), totals})
	case m.Decided:
		return ui.Join(" ", []string{r.Say("knockout.you_lost"), totals})
	case m.Tied:
		return r.Say("knockout.you_tied")
	}
	return r.Say("refusal.match_played", "when", ui.Relative(c.Until))
}

// boardNumber is a board's place in an event: in a knockout, its round and its place in the match.
func boardNumber(c ui.Contest) string {
	if c.Match == 0 {
		return strconv.Itoa(c.Round)
	}
	return strconv.Itoa(c.Match) + "." + strconv.Itoa(c.Round)
}
