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

// briefVerdict fits beside its guess on a phone. Marks become glyphs that differ in shape, not in colour.
func (r Renderer) briefVerdict(rules game.Rules, clue game.Clue) string {
	if rules.Feedback != game.Marks || r.WordsOnly {
		return r.verdict(rules, clue)
	}
	return "`" + marks(rules, clue, " ", "·", "~", "✓") + "`"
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
	if kind := clueKind(rules); kind != "marks" || !r.WordsOnly {
		return r.Say("key." + kind)
	}
	return r.Say("key.marks_in_words")
}

// task says what kind of code is sought.
func (r Renderer) task(rules game.Rules) string {
	id := "task." + familyOf(rules)
	if rules.Feedback == game.Presence {
		id += "_any_order"
	}
	return r.Say(id, "length", strconv.Itoa(rules.Length))
}
