package render

import (
	"slices"
	"strconv"
	"unicode/utf16"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// longestPairings leaves room in an embed for the line that says how many more there are.
const longestPairings = 3800

// roundPost is a knockout's call to play: a round's pairings, or a tie.
func (r Renderer) roundPost(p *app.Post) chat.Message {
	e, news := p.Bracket.Event, p.Round
	m := chat.Message{Rows: rows(row(r.playButton(e.ID), r.openBracket(e.ID)))}
	var call string
	switch when := relative(e.Progress.RoundEnds); {
	case !news.Current:
	case p.Kind == app.TiePost:
		call = r.Say("knockout.tie", "when", when)
	default:
		call = lines(r.Count("knockout.call", e.Boards, "when", when), r.turnUp(e.Progress))
	}
	round := bold(r.roundName(news.Round, e.Progress.Rounds))
	m.Content = lines(r.emoji("⚔️")+dotted(bold(r.name(e.Name)), round), call)
	m.Embeds = []chat.Embed{{Title: r.eventTitle(e), Color: colorPlaying, Description: r.pairings(news.Matches), Footer: r.Say("knockout.seeds")}}
	return pinging(m, app.Pings{Players: news.Pings})
}

// turnUp is empty once the time to turn up has passed.
func (r Renderer) turnUp(at app.Progress) string {
	if at.TurnUp.IsZero() {
		return ""
	}
	return r.Say("knockout.turn_up", "when", relative(at.TurnUp))
}

// pairings lists as many matches as fit, with those that are still to be played first.
func (r Renderer) pairings(matches []app.Match) string {
	open := slices.DeleteFunc(slices.Clone(matches), func(m app.Match) bool { return m.Decided })
	decided := slices.DeleteFunc(slices.Clone(matches), func(m app.Match) bool { return !m.Decided })
	all, length := r.matchLines(slices.Concat(open, decided), 0), 0
	for i, line := range all {
		if length += len(utf16.Encode([]rune(line))) + 1; length > longestPairings {
			return lines(lines(all[:i]...), small(r.Say("knockout.more", "count", r.Number(len(all)-i))))
		}
	}
	return lines(all...)
}

// reached says how far a number of wins has taken a player.
func (r Renderer) reached(e app.Event, wins int) string {
	switch rounds := e.Progress.Rounds; {
	case rounds == 0:
		return r.Say("knockout.joined")
	case wins >= rounds:
		return bold(r.Say("knockout.champion"))
	default:
		return r.roundName(wins+1, rounds)
	}
}

// matchOccasion says which match a board is part of.
func (r Renderer) matchOccasion(m *app.BoardMatch) string {
	if m == nil {
		return ""
	}
	parts := []string{r.roundName(m.Round, m.Rounds)}
	if m.Opponent.Seed != 0 {
		parts = append(parts, r.Say("knockout.against", "name", r.name(m.Opponent.Name)))
	}
	if m.TieBreak {
		parts = append(parts, r.Say("knockout.tie_break"))
	}
	return dotted(parts...)
}

// matchOutcome tells a player how their match stands after its last board.
func (r Renderer) matchOutcome(c app.Contest) string {
	m := c.Match
	if m == nil || c.Round < c.Rounds && !m.Decided {
		return ""
	}
	var totals string
	if m.Own.Total != 0 && m.Opponent.Total != 0 {
		totals = r.Say("knockout.totals", "own", r.hundredths(m.Own.Total), "other", r.hundredths(m.Opponent.Total))
	}
	switch {
	case m.Own.Won && m.Round == m.Rounds:
		return r.emoji("🏆") + join(" ", []string{r.Say("knockout.you_champion"), totals})
	case m.Own.Won:
		return join(" ", []string{r.Say("knockout.you_won"), totals})
	case m.Opponent.Won && m.Round == m.Rounds:
		return join(" ", []string{r.Say("knockout.you_second"), totals})
	case m.Decided:
		return join(" ", []string{r.Say("knockout.you_lost"), totals})
	case m.Tied:
		return r.Say("knockout.you_tied")
	}
	return r.Say("refusal.match_played", "when", relative(c.Until))
}

// boardNumber is a board's place in an event: in a knockout, its round and its place in the match.
func boardNumber(c app.Contest) string {
	if c.Match == nil {
		return strconv.Itoa(c.Round)
	}
	return strconv.Itoa(c.Match.Round) + "." + strconv.Itoa(c.Round)
}
