package card

import (
	"fmt"
	"image"
	"testing"
)

func sampleBracket(rounds int) Bracket {
	b := Bracket{Title: "Friday Cup", Subtitle: "Event #1"}
	for round := range rounds {
		matches := make([][2]Seat, 1<<(rounds-1-round))
		for i := range matches {
			matches[i] = [2]Seat{{Seed: 1 + i, Name: "Ada", Won: true}, {Seed: 256 - i, Name: "Wolfgang Amadeus Mozart the 2nd", Lost: true}}
		}
		b.Rounds = append(b.Rounds, Round{"Quarter-final", matches})
	}
	return b
}

func TestABracketKeepsItsMatchesApart(t *testing.T) {
	p := painter(t)
	for rounds := 1; rounds <= BracketRounds; rounds++ {
		b := sampleBracket(rounds)
		file, err := p.Bracket(b)
		picture := inspect(t, fmt.Sprint("bracket-", rounds), file, err)
		var boxes []image.Rectangle
		for i, round := range b.Rounds {
			for n := range round.Matches {
				box := matchBox(rounds, i, n)
				for _, other := range boxes {
					if box.Overlaps(other) {
						t.Errorf("%d rounds: %v overlaps %v", rounds, box, other)
					}
				}
				boxes = append(boxes, box)
				loser := rect(box.Min.X, box.Min.Y+seatHeight, box.Dx(), seatHeight)
				if !box.In(picture.Bounds().Inset(margin)) || count(picture, box, blue) == 0 || count(picture, loser, blue) != 0 {
					t.Errorf("%d rounds: %v is off the card, or does not mark its winner", rounds, box)
				}
			}
		}
	}
}

func TestABracketOfTheWrongShapeIsRefused(t *testing.T) {
	lopsided := sampleBracket(3)
	lopsided.Rounds[1].Matches = nil
	for _, b := range []Bracket{{}, sampleBracket(BracketRounds + 1), lopsided} {
		if _, err := painter(t).Bracket(b); err == nil {
			t.Errorf("drew %d rounds", len(b.Rounds))
		}
	}
}
