package eventui

import (
	"strconv"

	"mastermind/bot/internal/card"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
)

// bracketPicture is nil without names, since they are all that it shows.
func bracketPicture(r ui.Renderer, b event.Bracket, part bracketPart) *ui.Picture {
	if r.Nameless {
		return nil
	}
	picture := card.Bracket{Title: r.PlainName(b.Event.Name), Subtitle: eventTitle(r, b.Event)}
	if groups := len(b.Rounds[part.round]) / partMatches; groups > 1 {
		picture.Subtitle = r.Say("knockout.part", "part", strconv.Itoa(part.group+1), "parts", strconv.Itoa(groups))
	}
	rounds := part.rounds(b)
	for i := 0; len(rounds[0])>>i > 0; i++ {
		if i == len(rounds) {
			rounds = append(rounds, comingMatches(rounds[i-1]))
		}
		column := card.Round{Name: roundName(r, part.round+i+1, b.Event.Progress.Rounds)}
		for _, m := range rounds[i] {
			column.Matches = append(column.Matches, [2]card.Seat{cardSeat(r, m, 0), cardSeat(r, m, 1)})
		}
		picture.Rounds = append(picture.Rounds, column)
	}
	return &ui.Picture{Name: "bracket.png", AltText: r.Say("knockout.alt"), Draw: func(p *card.Painter) ([]byte, error) { return p.Bracket(picture) }}
}

// comingMatches seats those who have won already in a round that has not begun.
func comingMatches(before []event.Match) []event.Match {
	matches := make([]event.Match, len(before)/2)
	for i, m := range before {
		for _, seat := range m.Seats {
			if seat.Won {
				matches[i/2].Seats[i%2] = event.Seat{Seed: seat.Seed, Name: seat.Name}
			}
		}
	}
	return matches
}

func cardSeat(r ui.Renderer, m event.Match, side int) card.Seat {
	switch seat := m.Seats[side]; {
	case seat.Seed != 0:
		return card.Seat{Seed: seat.Seed, Name: r.PlainName(seat.Name), Won: seat.Won, Lost: m.Decided && !seat.Won}
	case m.Walkover && m.Seats[1-side].Won:
		return card.Seat{Name: r.Say("knockout.empty_seat")}
	}
	return card.Seat{}
}

// latestPicture shows the first part of a bracket's latest round. It is nil for an event that has no bracket.
func latestPicture(r ui.Renderer, b event.Bracket) *ui.Picture {
	if len(b.Rounds) == 0 {
		return nil
	}
	parts := bracketParts(b)
	return bracketPicture(r, b, parts[partOf(b, parts, 0)])
}
