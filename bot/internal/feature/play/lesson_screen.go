package render

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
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

func lesson() []lessonStep {
	return []lessonStep{
		// Its pegs do not stand in the order of its guess, or a newcomer would take that for the rule.
		{name: "read", secret: "CDA", guesses: []game.Code{"BDC"}, answers: []game.Code{"CDB", "BDC", "DAB"}, right: 1, showCode: true},
		{name: "nothing", secret: "GDE", guesses: []game.Code{"ABC"}, answers: []game.Code{"DEG", "ADE", "BCG"}, right: 0},
		{name: "compare", secret: "AEC", guesses: []game.Code{"ABC", "ABD"}, answers: []game.Code{"B", "D", "C"}, right: 2},
		{name: "fit", secret: "DGE", guesses: []game.Code{"ABC", "DEG"}, answers: []game.Code{"EGD", "DGE", "DEA"}, right: 1},
	}
}

func (r Renderer) learnButton(style chat.Style) chat.Button {
	return r.button("learn", style, action.Learn, "0")
}

// Welcome offers a newcomer the lesson.
func (r Renderer) Welcome(inServer bool) chat.Message {
	skip := r.ownGameButton("skip", inServer)
	skip.Style = chat.Plain
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("menu.title"), Color: colorPlaying, Description: r.Say("lesson.welcome")}},
		Rows:   rows(row(r.learnButton(chat.Success), skip)),
	}
}

func (r Renderer) lessonHeading(step int) string {
	return bold(r.Say("lesson.step", "step", strconv.Itoa(step+1), "steps", strconv.Itoa(len(lesson())+1)))
}

// Lesson shows a step after an answer to it, which is -1 for none. A right answer leads straight to the next step.
func (r Renderer) Lesson(number, answer int) chat.Message {
	steps, rules := lesson(), app.LessonRules()
	number = max(0, min(number, len(steps)-1))
	var feedback string
	switch name := "lesson." + steps[number].name; {
	case answer == steps[number].right:
		feedback = r.emoji("✅") + r.Say(name+"_right")
		if steps[number].showCode && !r.WordsOnly {
			feedback += " " + r.Say("lesson.peg_order")
		}
		number++
	case answer >= 0:
		feedback = r.emoji("🤔") + r.Say(name+"_wrong")
	}
	if number == len(steps) {
		return chat.Message{Content: paragraphs(feedback, r.Say("lesson.ready")), Rows: rows(row(r.button("play", chat.Success, action.LessonGame)))}
	}
	step := steps[number]
	var clues []string
	for i, guess := range step.guesses {
		clues = append(clues, r.guessRow(rules, game.Turn{Guess: guess, Clue: rules.Score(step.secret, guess)}, i+1, len(step.guesses)))
	}
	shown := lines(clues...)
	if step.showCode {
		shown = r.Say("help.codes", "secret", r.code(rules, step.secret), "guess", r.code(rules, step.guesses[0]))
	}
	answers := make([]chat.Button, len(step.answers))
	for i, code := range step.answers {
		answers[i] = chat.Button{ID: action.Learn.ID(strconv.Itoa(number), strconv.Itoa(i)), Label: r.lessonAnswer(step, code), Style: chat.Primary}
	}
	var intro string
	if number == 0 {
		intro = paragraphs(r.Say("lesson.intro"), r.legend(rules), r.lessonKey())
	}
	return chat.Message{
		Content: feedback,
		Embeds:  []chat.Embed{{Color: colorPlaying, Description: paragraphs(lines(r.lessonHeading(number), intro), shown, r.Say("lesson."+step.name))}},
		Rows:    rows(answers, row(r.button("skip", chat.Plain, action.LessonGame))),
	}
}

func (r Renderer) lessonKey() string {
	if r.WordsOnly {
		return r.Say("key.animals")
	}
	return r.Say("lesson.pegs")
}

func (r Renderer) lessonAnswer(step lessonStep, code game.Code) string {
	rules := app.LessonRules()
	switch {
	case step.showCode:
		return strings.Trim(r.briefVerdict(rules, rules.Score(step.secret, code)), "`")
	case len(code) == 1:
		return strings.ReplaceAll(r.symbol(rules, code[0]), "`", "")
	}
	return strings.ReplaceAll(r.code(rules, code), "`", "")
}
