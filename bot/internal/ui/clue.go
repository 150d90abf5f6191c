package ui

import (
	"strconv"
	"strings"

	"mastermind/game"
)

// ClueKind names the way that these rules' clues are worded.
func ClueKind(rules game.Rules) string {
	switch rules.Feedback {
	case game.Presence:
		return "presence"
	case game.Marks:
		return "marks"
	}
	return FamilyOf(rules)
}

// Verdict words a clue in full.
func (r Renderer) Verdict(rules game.Rules, clue game.Clue) string {
	right, exact, elsewhere := strconv.Itoa(clue.Right), strconv.Itoa(clue.Exact), strconv.Itoa(clue.Right-clue.Exact)
	switch ClueKind(rules) {
	case "presence":
		return r.Say("verdict.presence", "right", right)
	case "marks":
		return marksOf(rules, clue, ", ", r.Say("verdict.empty"), r.Say("verdict.white"), r.Say("verdict.black"))
	case animals:
		return r.Say("verdict.animals", "right", right, "exact", exact)
	case Digits:
		return r.Count("verdict.bulls", clue.Exact) + ", " + r.Count("verdict.cows", clue.Right-clue.Exact)
	}
	return r.Say("verdict.colors", "black", exact, "white", elsewhere)
}

// MarkName is the word for one mark of a clue.
func (r Renderer) MarkName(mark game.Mark) string {
	return r.Say([...]string{game.Empty: "verdict.empty", game.White: "verdict.white", game.Black: "verdict.black"}[mark])
}

// The pegs differ in shape, since a dark theme turns black into white.
const (
	pegInPlace   = "■"
	pegElsewhere = "○"
	pegInCode    = "●" // where order does not count
	pegNone      = "·"
)

// Pegs shows a clue with a peg for each symbol of its guess, in a fixed-width font so that they line up.
func Pegs(rules game.Rules, clue game.Clue) string {
	if rules.Feedback == game.Marks {
		return "`" + marksOf(rules, clue, " ", pegNone, pegElsewhere, pegInPlace) + "`"
	}
	elsewhere := pegElsewhere
	if rules.Feedback == game.Presence {
		elsewhere = pegInCode
	}
	shown := strings.Repeat(pegInPlace+" ", clue.Exact) + strings.Repeat(elsewhere+" ", clue.Right-clue.Exact) + strings.Repeat(pegNone+" ", rules.Length-clue.Right)
	return "`" + shown[:len(shown)-1] + "`"
}

// BriefVerdict fits beside its guess on a phone.
func (r Renderer) BriefVerdict(rules game.Rules, clue game.Clue) string {
	if r.WordsOnly {
		return r.Verdict(rules, clue)
	}
	return Pegs(rules, clue)
}

func marksOf(rules game.Rules, clue game.Clue, separator, empty, white, black string) string {
	names := [...]string{game.Empty: empty, game.White: white, game.Black: black}
	shown := make([]string, rules.Length)
	for peg := range shown {
		shown[peg] = names[clue.Mark(peg)]
	}
	return strings.Join(shown, separator)
}

// ClueKey says how to read the clues.
func (r Renderer) ClueKey(rules game.Rules) string {
	if r.WordsOnly {
		return r.Say("key." + ClueKind(rules))
	}
	return r.Say("pegs." + ClueKind(rules))
}

// Task says what kind of code is sought.
func (r Renderer) Task(rules game.Rules) string {
	id := "task." + FamilyOf(rules)
	if rules.Repeats != (FamilyOf(rules) == Colors) { // the other way round from its mode
		id += "_resized"
	}
	if rules.Feedback == game.Presence {
		id += "_any_order"
	}
	return r.Say(id, "length", strconv.Itoa(rules.Length))
}

// GuessRow draws a guess with its clue. widest is the highest number among the rows.
func (r Renderer) GuessRow(rules game.Rules, turn game.Turn, number, widest int) string {
	code, verdict := r.Code(rules, turn.Guess), r.BriefVerdict(rules, turn.Clue)
	if r.WordsOnly {
		return r.Say("board.row_in_words", "turn", strconv.Itoa(number), "code", code, "verdict", verdict)
	}
	label := Ordinal(number, widest)
	if FamilyOf(rules) == Digits { // with no emoji between them, row 1 and 8690 would read as 18690
		label = strings.TrimSuffix(label, "`") + ".`"
	}
	return label + " " + code + " → " + verdict
}

// HardRule is empty unless the rules are hard.
func (r Renderer) HardRule(rules game.Rules) string {
	if !rules.Hard {
		return ""
	}
	return r.Say("size.about_hard")
}
