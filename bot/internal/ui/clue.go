package render

import (
	"strconv"
	"strings"

	"mastermind/game"
)

// clueKind names the way that these rules' clues are worded.
func clueKind(rules game.Rules) string {
	switch rules.Feedback {
	case game.Presence:
		return "presence"
	case game.Marks:
		return "marks"
	}
	return familyOf(rules)
}

// verdict words a clue in full.
func (r Renderer) verdict(rules game.Rules, clue game.Clue) string {
	right, exact, elsewhere := strconv.Itoa(clue.Right), strconv.Itoa(clue.Exact), strconv.Itoa(clue.Right-clue.Exact)
	switch clueKind(rules) {
	case "presence":
		return r.Say("verdict.presence", "right", right)
	case "marks":
		return marks(rules, clue, ", ", r.Say("verdict.empty"), r.Say("verdict.white"), r.Say("verdict.black"))
	case animals:
		return r.Say("verdict.animals", "right", right, "exact", exact)
	case digits:
		return r.Count("verdict.bulls", clue.Exact) + ", " + r.Count("verdict.cows", clue.Right-clue.Exact)
	}
	return r.Say("verdict.colors", "black", exact, "white", elsewhere)
}

// The pegs differ in shape, since a dark theme turns black into white.
const (
	pegInPlace   = "■"
	pegElsewhere = "○"
	pegInCode    = "●" // where order does not count
	pegNone      = "·"
)

// pegs shows a clue with a peg for each symbol of its guess, in a fixed-width font so that they line up.
func pegs(rules game.Rules, clue game.Clue) string {
	if rules.Feedback == game.Marks {
		return "`" + marks(rules, clue, " ", pegNone, pegElsewhere, pegInPlace) + "`"
	}
	elsewhere := pegElsewhere
	if rules.Feedback == game.Presence {
		elsewhere = pegInCode
	}
	shown := strings.Repeat(pegInPlace+" ", clue.Exact) + strings.Repeat(elsewhere+" ", clue.Right-clue.Exact) + strings.Repeat(pegNone+" ", rules.Length-clue.Right)
	return "`" + shown[:len(shown)-1] + "`"
}

// briefVerdict fits beside its guess on a phone.
func (r Renderer) briefVerdict(rules game.Rules, clue game.Clue) string {
	if r.WordsOnly {
		return r.verdict(rules, clue)
	}
	return pegs(rules, clue)
}

func marks(rules game.Rules, clue game.Clue, separator, empty, white, black string) string {
	names := [...]string{game.Empty: empty, game.White: white, game.Black: black}
	shown := make([]string, rules.Length)
	for peg := range shown {
		shown[peg] = names[clue.Mark(peg)]
	}
	return strings.Join(shown, separator)
}

// clueKey says how to read the clues.
func (r Renderer) clueKey(rules game.Rules) string {
	if r.WordsOnly {
		return r.Say("key." + clueKind(rules))
	}
	return r.Say("pegs." + clueKind(rules))
}

// task says what kind of code is sought.
func (r Renderer) task(rules game.Rules) string {
	id := "task." + familyOf(rules)
	if rules.Repeats != (familyOf(rules) == colors) { // the other way round from its mode
		id += "_resized"
	}
	if rules.Feedback == game.Presence {
		id += "_any_order"
	}
	return r.Say(id, "length", strconv.Itoa(rules.Length))
}
