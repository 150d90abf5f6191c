package play

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// keypadScreen shows a board with the start of a guess. The latest verdict stays above it, so that the keys do not move at the first tap.
func keypadScreen(r ui.Renderer, b *ui.Board, draft game.Code) chat.Message {
	var note string
	if b.Over() {
		note = r.Say("ending.over")
	} else if len(b.Turns) > b.Given {
		note = guessLine(r, b)
	}
	return ui.KeypadMessage(r, b, note, draft)
}

// toolsScreen has what a keypad has no room for, and keeps its draft for afterwards.
func toolsScreen(r ui.Renderer, pad *Keypad) chat.Message {
	b := &pad.Board
	if b.Over() {
		return keypadScreen(r, b, "")
	}
	id, draft := action.IDArg(b.ID), string(pad.Draft)
	text, above := ui.BoardPage(r, b, len(b.Turns), "", ui.Bold(ui.Progress(r, b)))
	aids := ui.Row(r.Button("notes", chat.Plain, action.Notes, id, draft))
	if len(b.Turns) > 0 {
		aids = append(aids, r.Button("reuse", chat.Plain, action.Reuse, id, string(b.Turns[len(b.Turns)-1].Guess)))
	}
	if b.CanHint {
		aids = append(aids, ui.HintButton(r, b))
	}
	others := append(ui.EarlierButton(r, b, above), ui.HelpButton(r, b))
	if b.CanStop {
		others = append(others, r.Button("stop", chat.Plain, action.AskStop, id))
	}
	return chat.Message{Content: text, Rows: ui.Rows(aids, others, ui.Row(r.Button("back", chat.Primary, action.Keypad, id, draft)))}
}
