package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func challengeKind() kind {
	return kind{
		title: "kind.challenge", stopQuestion: askToStop, next: playAgain,
		occasion: func(r Renderer, b *app.Board) string { return r.Say("board.maker", "name", r.name(b.OwnerName)) },
	}
}

// ChallengeModal asks for a code. Unlike a command's option, nobody else can read a modal.
func (r Renderer) ChallengeModal(rules game.Rules) *chat.Modal {
	secret, _ := example(rules)
	return &chat.Modal{
		ID:          action.ChallengeCode.ID(string(rules.Mode), string(rules.Level)),
		Title:       r.Say("challenge.title"),
		Label:       r.Say("challenge.label_"+familyOf(rules), "length", strconv.Itoa(rules.Length)),
		Placeholder: r.Say("challenge.placeholder", "letters", rules.Letters, "code", string(secret)),
		MaxLength:   app.MaxTypedCode,
		Secret:      true,
	}
}

// BadChallenge refuses a code, and offers the modal again.
func (r Renderer) BadChallenge(bad app.BadGuess) chat.Message {
	mode, level := string(bad.Board.Rules.Mode), string(bad.Board.Rules.Level)
	m := r.badCode(bad, func(code game.Code) string { return action.ChallengeCode.ID(mode, level, string(code)) })
	m.Rows = append(m.Rows, row(r.button("retry", chat.Primary, action.Challenge, mode, level)))
	return m
}

// ChallengeSet tells a channel of its new challenge.
func (r Renderer) ChallengeSet(b *app.Board) chat.Message { return r.begun(b, "challenge.set") }
