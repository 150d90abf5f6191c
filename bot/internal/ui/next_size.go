package ui

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// triedGame is the guesses after which giving up means that a game went badly.
const triedGame = 3

// nextSize is smaller after a game of one player's that went badly, and bigger after a small one that went well. Its name is "" for neither.
func nextSize(b *Board) (name string, rules game.Rules) {
	var found bool
	switch played := len(b.Turns); {
	case !b.Look.Resizes || len(b.Players) != 1:
	case played >= longGame, b.Ending == Stopped && played >= triedGame:
		name = "smaller"
		rules, found = b.Rules.Smaller()
	case b.Won():
		name = "bigger"
		rules, found = b.Rules.Bigger()
	}
	if !found {
		return "", rules
	}
	return name, rules
}

func sizeText(r Renderer, b *Board) string {
	name, rules := nextSize(b)
	if name == "" {
		return ""
	}
	return Small(r.Say("size.next", "button", r.Say("button."+name), "codes", r.Number(rules.CodeCount()), "now", r.Number(b.Rules.CodeCount())))
}

func sizeButton(r Renderer, b *Board) []chat.Button {
	name, rules := nextSize(b)
	if name == "" {
		return nil
	}
	return Row(StartSizedButton(r, name, chat.Success, rules, b.Private))
}

// StartSizedButton starts a game by rules of any size.
func StartSizedButton(r Renderer, label string, style chat.Style, rules game.Rules, private bool) chat.Button {
	return r.Button(label, style, action.StartSized, append(SizeArgs(rules), action.FlagArg(private))...)
}
