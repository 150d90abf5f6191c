package ui

import (
	"strings"

	"mastermind/game"
)

// MostReadings is how many readings of an ambiguous guess are offered.
const MostReadings = 8

// FaultText says why a guess does not count. The code is the guess, if it could be read.
func FaultText(r Renderer, b *Board, code game.Code, fault *game.GuessError) (said string) {
	rules, family := b.Rules, FamilyOf(b.Rules)
	switch fault.Fault {
	case game.WrongLength:
		said = r.Say("guess.length."+family, "length", r.Number(rules.Length)) + " " + r.Count("guess.counted", fault.Count)
	case game.UnknownSymbol:
		said = r.Say("guess.invalid."+family, "typed", EscapeMarkdown(Shorten(fault.Text, LongestQuote)))
	case game.RepeatedSymbol:
		said = r.Say("guess.repeated."+family, "symbol", r.Symbol(rules, fault.Text[0]))
	case game.AlreadyGuessed:
		id := "guess.again"
		if rules.Feedback == game.Presence {
			id = "guess.again_any_order"
		}
		said = r.Say(id, "code", fault.Text, "turn", r.Number(fault.Count))
	case game.DoesNotFit:
		said = BrokenClueText(r, b, code)
	case game.Ambiguous:
		var readings []string
		for _, reading := range fault.Readings[:min(len(fault.Readings), MostReadings)] {
			readings = append(readings, "`"+string(reading)+"`")
		}
		if len(fault.Readings) > MostReadings {
			readings = append(readings, "…")
		}
		said = r.Say("guess.ambiguous", "readings", strings.Join(readings, " / "))
	}
	return said
}
