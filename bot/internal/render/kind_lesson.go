package render

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func lessonKind() kind {
	return kind{
		title: "kind.lesson", stopQuestion: askToStop,
		afterGuess: func(r Renderer, b *app.Board) string {
			code := b.Turns[len(b.Turns)-1].Guess
			if b.BrokenClue(code) < len(b.Turns)-1 { // an earlier clue, and not only its own
				return r.emoji("💡") + r.brokenClue(b, code)
			}
			return r.emoji("💡") + r.Say("lesson.go_on")
		},
		outcome: func(r Renderer, b *app.Board) string {
			if !b.Won() {
				return ""
			}
			return r.Say("lesson.done")
		},
		next: func(r Renderer, _ *app.Board) []chat.Button {
			return row(r.ownGameButton("full_game", true), r.button("puzzle", chat.Primary, action.Puzzle))
		},
	}
}

func (r Renderer) ownGameButton(label string, private bool) chat.Button {
	return r.button(label, chat.Success, action.Start, "", "", action.FlagArg(private))
}

// LessonGame opens the lesson's last step.
func (r Renderer) LessonGame(o *app.Opened) chat.Message {
	return r.keypadMessage(&o.Board, lines(r.lessonHeading(len(lesson())), r.Say("lesson.game")), "")
}
