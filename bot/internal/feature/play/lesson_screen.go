package play

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// lessonStep is a question about some clues. They are scored by the real rules, against the secret.
type lessonStep struct {
	name     string // its messages are "lesson.NAME", "lesson.NAME_right" and "lesson.NAME_wrong"
	secret   game.Code
	guesses  []game.Code
	answers  []game.Code // symbols or codes; where the secret is shown, guesses whose clues are offered
	right    int
	showCode bool
}

func lessonSteps() []lessonStep {
	return []lessonStep{
		// Its pegs do not stand in the order of its guess, or a newcomer would take that for the rule.
		{name: "read", secret: "CDA", guesses: []game.Code{"BDC"}, answers: []game.Code{"CDB", "BDC", "DAB"}, right: 1, showCode: true},
		{name: "nothing", secret: "GDE", guesses: []game.Code{"ABC"}, answers: []game.Code{"DEG", "ADE", "BCG"}, right: 0},
		{name: "compare", secret: "AEC", guesses: []game.Code{"ABC", "ABD"}, answers: []game.Code{"B", "D", "C"}, right: 2},
		{name: "fit", secret: "DGE", guesses: []game.Code{"ABC", "DEG"}, answers: []game.Code{"EGD", "DGE", "DEA"}, right: 1},
	}
}

// welcomeScreen offers a newcomer the lesson.
func welcomeScreen(r ui.Renderer, inServer bool) chat.Message {
	skip := ui.OwnGameButton(r, "skip", inServer)
	skip.Style = chat.Plain
	return chat.Message{
		Content: ui.Titled(r.Say("menu.title"), r.Say("lesson.welcome")),
		Rows:    ui.Rows(ui.Row(ui.LearnButton(r, chat.Success), skip)),
	}
}

func lessonHeading(r ui.Renderer, step int) string {
	return ui.Bold(r.Say("lesson.step", "step", strconv.Itoa(step+1), "steps", strconv.Itoa(len(lessonSteps())+1)))
}

// lessonScreen shows a step after an answer to it, which is -1 for none. A right answer leads straight to the next step.
func lessonScreen(r ui.Renderer, number, answer int) chat.Message {
	steps, rules := lessonSteps(), LessonRules()
	number = max(0, min(number, len(steps)-1))
	var feedback string
	switch name := "lesson." + steps[number].name; {
	case answer == steps[number].right:
		feedback = r.Emoji("✅") + r.Say(name+"_right")
		if steps[number].showCode && !r.WordsOnly {
			feedback += " " + r.Say("lesson.peg_order")
		}
		number++
	case answer >= 0:
		feedback = r.Emoji("🤔") + r.Say(name+"_wrong")
	}
	if number == len(steps) {
		return chat.Message{Content: ui.Paragraphs(feedback, r.Say("lesson.ready")), Rows: ui.Rows(ui.Row(r.Button("play", chat.Success, action.LessonGame)))}
	}
	step := steps[number]
	var clues []string
	for i, guess := range step.guesses {
		clues = append(clues, r.GuessRow(rules, game.Turn{Guess: guess, Clue: rules.Score(step.secret, guess)}, i+1, len(step.guesses)))
	}
	shown := ui.Lines(clues...)
	if step.showCode {
		shown = r.Say("help.codes", "secret", r.Code(rules, step.secret), "guess", r.Code(rules, step.guesses[0]))
	}
	answers := make([]chat.Button, len(step.answers))
	for i, code := range step.answers {
		answers[i] = chat.Button{ID: action.Learn.ID(strconv.Itoa(number), strconv.Itoa(i)), Label: lessonAnswer(r, step, code), Style: chat.Primary}
	}
	var intro string
	if number == 0 {
		intro = ui.Paragraphs(r.Say("lesson.intro"), r.Legend(rules), lessonKey(r))
	}
	return chat.Message{
		Content: ui.Paragraphs(feedback, ui.Lines(lessonHeading(r, number), intro), shown, r.Say("lesson."+step.name)),
		Rows:    ui.Rows(answers, ui.Row(r.Button("skip", chat.Plain, action.LessonGame))),
	}
}

func lessonKey(r ui.Renderer) string {
	if r.WordsOnly {
		return r.Say("key.animals")
	}
	return r.Say("lesson.pegs")
}

func lessonAnswer(r ui.Renderer, step lessonStep, code game.Code) string {
	rules := LessonRules()
	switch {
	case step.showCode:
		return strings.Trim(r.BriefVerdict(rules, rules.Score(step.secret, code)), "`")
	case len(code) == 1:
		return strings.ReplaceAll(r.Symbol(rules, code[0]), "`", "")
	}
	return strings.ReplaceAll(r.Code(rules, code), "`", "")
}

func lessonLook() ui.Look {
	return ui.Look{
		Title: "kind.lesson",
		Remark: func(r ui.Renderer, b *ui.Board) string {
			code := b.Turns[len(b.Turns)-1].Guess
			if b.BrokenClue(code) < len(b.Turns)-1 { // an earlier clue, and not only its own
				return r.Emoji("💡") + ui.BrokenClueText(r, b, code)
			}
			return r.Emoji("💡") + r.Say("lesson.go_on")
		},
		Outcome: func(r ui.Renderer, b *ui.Board) string {
			if !b.Won() {
				return ""
			}
			return r.Say("lesson.done")
		},
		Next: func(r ui.Renderer, _ *ui.Board) []chat.Button {
			return ui.Row(ui.OwnGameButton(r, "full_game", true), r.Button("puzzle", chat.Primary, action.Puzzle))
		},
	}
}

// lessonGameScreen opens the lesson's last step.
func lessonGameScreen(r ui.Renderer, o *ui.Opened) chat.Message {
	return ui.KeypadMessage(r, &o.Board, ui.Lines(lessonHeading(r, len(lessonSteps())), r.Say("lesson.game")), "")
}
