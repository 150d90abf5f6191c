package render

import (
	"strconv"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
)

// bracketPicture is nil without names, since they are all that it shows.
func (r Renderer) bracketPicture(b app.Bracket, part bracketPart) *Picture {
	if r.Nameless {
		return nil
	}
	picture := card.Bracket{Title: r.plainName(b.Event.Name), Subtitle: r.eventTitle(b.Event)}
	if groups := len(b.Rounds[part.round]) / partMatches; groups > 1 {
		picture.Subtitle = r.Say("knockout.part", "part", strconv.Itoa(part.group+1), "parts", strconv.Itoa(groups))
	}
	rounds := part.rounds(b)
	for i := 0; len(rounds[0])>>i > 0; i++ {
		if i == len(rounds) {
			rounds = append(rounds, comingMatches(rounds[i-1]))
		}
		column := card.Round{Name: r.roundName(part.round+i+1, b.Event.Progress.Rounds)}
		for _, m := range rounds[i] {
			column.Matches = append(column.Matches, [2]card.Seat{r.cardSeat(m, 0), r.cardSeat(m, 1)})
		}
		picture.Rounds = append(picture.Rounds, column)
	}
	return &Picture{name: "bracket.png", altText: r.Say("knockout.alt"), draw: func(p *card.Painter) ([]byte, error) { return p.Bracket(picture) }}
}

// comingMatches seats those who have won already in a round that has not begun.
func comingMatches(before []app.Match) []app.Match {
	matches := make([]app.Match, len(before)/2)
	for i, m := range before {
		for _, seat := range m.Seats {
			if seat.Won {
				matches[i/2].Seats[i%2] = app.Seat{Seed: seat.Seed, Name: seat.Name}
			}
		}
	}
	return matches
}

func (r Renderer) cardSeat(m app.Match, side int) card.Seat {
	switch seat := m.Seats[side]; {
	case seat.Seed != 0:
		return card.Seat{Seed: seat.Seed, Name: r.plainName(seat.Name), Won: seat.Won, Lost: m.Decided && !seat.Won}
	case m.Walkover && m.Seats[1-side].Won:
		return card.Seat{Name: r.Say("knockout.empty_seat")}
	}
	return card.Seat{}
}

// PostPicture returns the picture of a post that has a bracket, or nil.
func (r Renderer) PostPicture(p *app.Post) *Picture {
	b := p.Bracket
	if len(b.Rounds) == 0 || p.Kind == app.TiePost {
		return nil
	}
	parts := bracketParts(b)
	return r.bracketPicture(b, parts[partOf(b, parts, 0)])
}
