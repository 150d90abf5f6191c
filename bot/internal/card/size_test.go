package card

import (
	"fmt"
	"testing"

	"mastermind/game"
)

func TestPegsOfAnyLengthStayApartAndInTheirColumn(t *testing.T) {
	p := painter(t)
	for _, mode := range []game.Mode{game.Animals, game.Numbers, game.Super} {
		preset, _ := game.Preset(mode, game.High)
		for length := 3; length <= 6; length++ {
			rules, err := preset.Resize(length, len(preset.Letters), true)
			if err != nil {
				t.Fatal(err)
			}
			first, last := game.Code(rules.Letters[:length]), game.Code(rules.Letters[len(rules.Letters)-length:])
			file, err := p.Review(Review{
				Title: "Game review", Rules: rules, Solution: last, Start: 262_144, StartLabel: "262,144",
				Headings: Headings{"Guess", "Codes left", "Skill", "Luck", "Solution"},
				Rows: []Row{
					{Number: 1, Guess: first, Clue: "schwarz, schwarz, schwarz, schwarz, schwarz, weiß", Left: 117_649, LeftLabel: "117,649", Skill: 100, LuckLabel: "0"},
					{Number: 2, Guess: last, Clue: "6 correct, 6 in place", Left: 1, LeftLabel: "1", Skill: 100, LuckLabel: "0"},
				},
			})
			picture := inspect(t, fmt.Sprintf("%s-%d", mode, length), file, err)
			// Walk across the first row, and count the stretches in which something is drawn.
			pegs, inPeg, top := 0, false, headerHeight+headingsHeight+gap+12
			for x := codeX - 1; x < barX; x++ {
				drawn := count(picture, rect(x, top+pegSize/4, 1, pegSize/4), panel) < pegSize/4
				if drawn && !inPeg {
					pegs++
				}
				inPeg = drawn
			}
			if pegs != length || inPeg {
				t.Errorf("%s of length %d shows %d pegs; the last runs into the bar: %t", mode, length, pegs, inPeg)
			}
		}
	}
}
