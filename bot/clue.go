package bot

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
func (v voice) verdict(rules game.Rules, clue game.Clue) string {
	right, exact, elsewhere := strconv.Itoa(clue.Right), strconv.Itoa(clue.Exact), strconv.Itoa(clue.Right-clue.Exact)
	switch clueKind(rules) {
	case "presence":
		return v.Say("verdict.presence", "right", right)
	case "marks":
		return marks(rules, clue, ", ", v.Say("verdict.empty"), v.Say("verdict.white"), v.Say("verdict.black"))
	case animals:
		return v.Say("verdict.animals", "right", right, "exact", exact)
	case digits:
		return v.Count("verdict.bulls", clue.Exact) + ", " + v.Count("verdict.cows", clue.Right-clue.Exact)
	}
	return v.Say("verdict.colors", "black", exact, "white", elsewhere)
}

// briefVerdict fits beside its guess on a phone. Marks become glyphs that differ in shape, not in colour.
func (v voice) briefVerdict(rules game.Rules, clue game.Clue) string {
	if rules.Feedback != game.Marks || v.wordsOnly {
		return v.verdict(rules, clue)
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
func (v voice) clueKey(rules game.Rules) string {
	if kind := clueKind(rules); kind != "marks" || !v.wordsOnly {
		return v.Say("key." + kind)
	}
	return v.Say("key.marks_in_words")
}

// task says what kind of code is sought.
func (v voice) task(rules game.Rules) string {
	id := "task." + familyOf(rules)
	if rules.Feedback == game.Presence {
		id += "_any_order"
	}
	return v.Say(id, "length", strconv.Itoa(rules.Length))
}
