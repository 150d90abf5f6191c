package play

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// notesScreen turns a keypad's keys into the player's notes, and keeps their draft for afterwards.
func notesScreen(r ui.Renderer, b *ui.Board, pressed string) chat.Message {
	if b.Over() {
		return keypadScreen(r, b, "")
	}
	id, draft := action.IDArg(b.ID), string(ui.DraftOf(b.Rules, pressed))
	keys := ui.Keys(r, b, func(key *chat.Button, letter byte) {
		note := b.Notes.On(letter)
		next := map[ui.Note]ui.Note{ui.Unmarked: ui.StruckOut, ui.StruckOut: ui.Certain}[note]
		key.ID, key.Disabled = action.Note.ID(id, draft, string(rune(letter)), strconv.Itoa(int(next))), note == ui.RuledOut
	})
	foot := r.Say("notes.how")
	if r.WordsOnly {
		foot = ui.Lines(r.Legend(b.Rules), foot)
	}
	return chat.Message{Content: ui.BoardText(r, b, "", foot), Rows: append(keys, ui.Row(r.Button("done", chat.Primary, action.Keypad, id, draft)))}
}

// keypadScreen shows a board with the start of a guess.
func keypadScreen(r ui.Renderer, b *ui.Board, pressed string) chat.Message {
	var note string
	if b.Over() {
		note = r.Say("ending.over")
	}
	return ui.KeypadMessage(r, b, note, ui.DraftOf(b.Rules, pressed))
}
