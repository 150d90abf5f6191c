package play

import (
	"slices"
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
		// Its pegs, which follow the right answer, do not stand in the order of its guess, or a newcomer would take that for the rule.
		{name: "read", secret: "CDA", guesses: []game.Code{"ADC"}, answers: []game.Code{"CDB", "ADC", "DAC"}, right: 1, showCode: true},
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
			feedback = ui.Lines(feedback, r.Say("lesson.pegs"))
		}
		number++
	case answer >= 0:
		feedback = r.Emoji("🤔") + r.Say(name+"_wrong")
	}
	if number == len(steps) {
		return chat.Message{Content: ui.Paragraphs(feedback, r.Say("lesson.ready")), Rows: ui.Rows(ui.Row(r.Button("play", chat.Success, action.LessonGame)))}
	}
	step := steps[number]
	shown := lessonClues(r, step)
	if step.showCode {
		shown = lessonExample(r, step.secret)
	}
	answers := make([]chat.Button, len(step.answers))
	for i, code := range step.answers {
		answers[i] = chat.Button{ID: action.Learn.ID(strconv.Itoa(number), strconv.Itoa(i)), Label: lessonAnswer(r, step, code), Style: chat.Primary}
	}
	question := r.Say("lesson."+step.name, "guess", r.Code(rules, step.guesses[0]))
	return chat.Message{
		Content: ui.Paragraphs(feedback, ui.Lines(lessonHeading(r, number), shown), question),
		Rows:    append(slices.Collect(slices.Chunk(answers, step.inRow())), ui.Row(r.Button("skip", chat.Plain, action.LessonGame))),
	}
}

// inRow is how many answers fit side by side on a phone.
func (s lessonStep) inRow() int {
	if s.showCode {
		return 1
	}
	return len(s.answers)
}

// exampleGuess has one animal of the first step's secret in place, one elsewhere, and one that is not in it.
const exampleGuess = "CAB"

// lessonExample works a clue out, before the first question asks for one.
func lessonExample(r ui.Renderer, secret game.Code) string {
	rules := LessonRules()
	return ui.Paragraphs(
		r.Say("lesson.intro", "secret", r.Code(rules, secret)),
		r.Say("lesson.example", "guess", r.Code(rules, exampleGuess), "verdict", r.Verdict(rules, rules.Score(secret, exampleGuess))),
	)
}

// lessonClues shows each clue both ways that a game does: as pegs, and in words.
func lessonClues(r ui.Renderer, step lessonStep) string {
	rules := LessonRules()
	var rows []string
	for i, guess := range step.guesses {
		turn := game.Turn{Guess: guess, Clue: rules.Score(step.secret, guess)}
		if rows = append(rows, r.GuessRow(rules, turn, i+1, len(step.guesses))); !r.WordsOnly {
			rows = append(rows, ui.Small(r.Verdict(rules, turn.Clue)))
		}
	}
	return ui.Lines(rows...)
}

func lessonAnswer(r ui.Renderer, step lessonStep, code game.Code) string {
	rules := LessonRules()
	switch {
	case step.showCode:
		return r.Verdict(rules, rules.Score(step.secret, code))
	case len(code) == 1:
		return strings.ReplaceAll(r.Symbol(rules, code[0]), "`", "")
	}
	return strings.ReplaceAll(r.Code(rules, code), "`", "")
}

func lessonLook() ui.Look {
	return ui.Look{
		Title: "kind.lesson", Resizes: true,
		Remark: func(r ui.Renderer, b *ui.Board) string {
			if last := len(b.Turns) - 1; b.Misfit(last) {
				return r.Emoji("💡") + ui.MisfitText(r, b, last)
			}
			return r.Emoji("💡") + r.Say("lesson.go_on")
		},
		Outcome: func(r ui.Renderer, b *ui.Board) string {
			if !b.Won() {
				return ui.HowItWent(r, b)
			}
			return ui.Lines(ui.HowItWent(r, b), r.Say("lesson.done"))
		},
		Next: playAgain,
	}
}

// lessonGameScreen opens the lesson's last step.
func lessonGameScreen(r ui.Renderer, o *ui.Opened) chat.Message {
	return ui.KeypadMessage(r, &o.Board, ui.Lines(lessonHeading(r, len(lessonSteps())), r.Say("lesson.game")), "")
}
