package eventui

import (
	"cmp"
	"slices"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

const (
	partMatches = 1 << (card.BracketRounds - 1) // in the first round of a part
	seatName    = 20                            // characters
)

// bracketPart is as much of a bracket as a phone can show: up to 16 players, followed from one round on.
type bracketPart struct{ round, group int } // both from 0

// bracketParts lists the parts of each round so far. The last sixteen players are one part, through to the final.
func bracketParts(b event.Bracket) (parts []bracketPart) {
	for round, matches := range b.Rounds {
		for group := range max(len(matches)/partMatches, 1) {
			parts = append(parts, bracketPart{round, group})
		}
		if len(matches) <= partMatches {
			break
		}
	}
	return parts
}

// rounds returns the part's matches, for each of its rounds that has been drawn.
func (p bracketPart) rounds(b event.Bracket) (rounds [][]event.Match) {
	size := min(len(b.Rounds[p.round]), partMatches)
	for _, matches := range b.Rounds[p.round:] {
		if size > 0 {
			rounds = append(rounds, matches[p.group*size:][:size])
		}
		size /= 2
	}
	return rounds
}

// partOf returns the latest part that has a seed in it, or else the first part of the latest round.
func partOf(b event.Bracket, parts []bracketPart, seed int) int {
	for i, part := range slices.Backward(parts) {
		if seed != 0 && slices.ContainsFunc(part.rounds(b)[0], func(m event.Match) bool { return m.Seats[0].Seed == seed || m.Seats[1].Seed == seed }) {
			return i
		}
	}
	return len(parts) - 1 - parts[len(parts)-1].group
}

// bracketScreen shows a part of a knockout's bracket. rank.MyPage asks for the caller's own.
func bracketScreen(r ui.Renderer, b event.Bracket, page int) (chat.Message, *ui.Picture) {
	e, parts := b.Event, bracketParts(b)
	if page < 0 || page >= len(parts) {
		page = partOf(b, parts, b.Mine)
	}
	part, paging := parts[page], ui.Paging{Number: page, Pages: len(parts)}
	text := []string{ui.Lines(ui.Bold(r.Name(e.Name)), eventDeadline(r, e))}
	for i, matches := range part.rounds(b) {
		text = append(text, ui.Lines(append([]string{ui.Bold(roundName(r, part.round+i+1, e.Progress.Rounds))}, matchLines(r, matches, b.Mine)...)...))
	}
	var play []chat.Button
	if e.Stage == storage.Running {
		play = ui.Row(playButton(r, e.ID))
	}
	return chat.Message{
		Content: eventCard(r, e, ui.Paragraphs(text...), r.PageOf(paging)),
		Rows:    ui.Rows(r.Pager(paging, action.Bracket, action.IDArg(e.ID)), append(play, standingsButton(r, e.ID))),
	}, bracketPicture(r, b, part)
}

func playButton(r ui.Renderer, event uint64) chat.Button {
	return r.Button("play", chat.Success, action.Event, action.IDArg(event))
}

// bracketButton is empty for an event that has no bracket.
func bracketButton(r ui.Renderer, e event.Event) []chat.Button {
	if e.Progress.Round == 0 {
		return nil
	}
	return ui.Row(openBracket(r, e.ID))
}

func openBracket(r ui.Renderer, event uint64) chat.Button {
	return r.Button("bracket", chat.Plain, action.Bracket, action.IDArg(event), strconv.Itoa(rank.MyPage))
}

func roundName(r ui.Renderer, round, rounds int) string {
	if names := []string{"final", "semi_finals", "quarter_finals"}; round <= rounds && rounds-round < len(names) {
		return r.Say("knockout." + names[rounds-round])
	}
	return r.Say("knockout.round", "round", strconv.Itoa(round))
}

// progressLine names a running knockout's round and its deadline.
func progressLine(r ui.Renderer, e event.Event) string {
	p := e.Progress
	if p.Round == 0 || e.Stage != storage.Running {
		return ""
	}
	return ui.Dotted(roundName(r, p.Round, p.Rounds), r.Say("knockout.until", "when", ui.Relative(p.RoundEnds)))
}

// eventDeadline is the one time that a table gives: in a running knockout, that of the round.
func eventDeadline(r ui.Renderer, e event.Event) string {
	return cmp.Or(progressLine(r, e), eventState(r, e))
}

// matchLines words matches, without those that nobody reached. One seed's name is underlined.
func matchLines(r ui.Renderer, matches []event.Match, mine int) (out []string) {
	name := func(s event.Seat) string {
		shown := r.ShortName(s.Name, seatName)
		if s.Seed == mine {
			shown = "__" + shown + "__"
		}
		// The seed tells who it is where the picture cannot draw the name.
		return shown + " (" + strconv.Itoa(s.Seed) + ")"
	}
	for _, m := range matches {
		a, b := m.Seats[0], m.Seats[1]
		if b.Won || a.Seed == 0 {
			a, b = b, a
		}
		if a.Seed != 0 {
			out = append(out, r.Say("knockout."+matchWording(m, a, b), "a", name(a), "b", name(b), "low", r.Hundredths(a.Total), "high", r.Hundredths(b.Total)))
		}
	}
	return out
}

// matchWording names the catalogue's message for a match. Its winner, or its only player, is a.
func matchWording(m event.Match, a, b event.Seat) string {
	switch alone := b.Seed == 0; {
	case alone && !m.Decided:
		return "alone"
	case alone && !a.Won:
		return "alone_out"
	case alone && m.Walkover:
		return "bye"
	case alone:
		return "alone_won"
	case !m.Decided:
		return "versus"
	case !a.Won:
		return "both_out"
	case m.Walkover:
		return "walkover"
	case b.Total == 0:
		return "no_show"
	}
	return "beat"
}
