package play

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

func challengeLook() ui.Look {
	return ui.Look{
		Title:    "kind.challenge",
		Occasion: func(r ui.Renderer, b *ui.Board) string { return r.Say("board.maker", "name", r.Name(b.OwnerName)) },
		Sequel: func(r ui.Renderer, b *ui.Board) string {
			if b.Won() {
				return r.Say("challenge.broken", "name", r.Name(b.OwnerName))
			}
			return r.Say("challenge.held", "name", r.Name(b.OwnerName))
		},
		Outcome: func(r ui.Renderer, _ *ui.Board) string { return ui.Small(r.Say("challenge.no_points")) },
		Next: func(r ui.Renderer, b *ui.Board) []chat.Button {
			return append(playAgain(r, b), r.Button("challenge", chat.Primary, action.Challenge, string(b.Rules.Mode), string(b.Rules.Level)))
		},
	}
}

// challengeModal asks for a code. Unlike a command's option, nobody else can read a modal.
func challengeModal(r ui.Renderer, rules game.Rules) *chat.Modal {
	secret, _ := ui.Example(rules)
	return &chat.Modal{
		ID:    action.ChallengeCode.ID(string(rules.Mode), string(rules.Level)),
		Title: r.Say("challenge.title"),
		Inputs: []chat.Input{{
			Name: codeInput, Type: chat.StringOption, MaxLength: MaxTypedCode, Secret: true,
			Label:       r.Say("challenge.label_"+ui.FamilyOf(rules), "length", strconv.Itoa(rules.Length)),
			Placeholder: r.Say("challenge.placeholder", "letters", rules.Letters, "code", string(secret)),
		}},
	}
}

// badChallengeScreen refuses a code, and offers the modal again.
func badChallengeScreen(r ui.Renderer, bad board.BadGuess) chat.Message {
	mode, level := string(bad.Board.Rules.Mode), string(bad.Board.Rules.Level)
	m := badCode(r, bad, func(code game.Code) string { return action.ChallengeCode.ID(mode, level, string(code)) })
	m.Rows = append(m.Rows, ui.Row(r.Button("retry", chat.Primary, action.Challenge, mode, level)))
	return m
}

// challengeSetScreen tells a channel of its new challenge.
func challengeSetScreen(r ui.Renderer, b *ui.Board) chat.Message {
	return begun(r, b, "challenge.set", "")
}

func lapsedChallengeScreen(r ui.Renderer, b *ui.Board) chat.Message {
	return chat.Message{Content: ui.BoardText(r, b, ui.EndingText(r, b), "")}
}
