package play

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// notesScreen turns a keypad's keys into the player's notes, and keeps their draft for afterwards.
func notesScreen(r ui.Renderer, b *ui.Board, draft game.Code) chat.Message {
	if b.Over() {
		return keypadScreen(r, b, "")
	}
	id := action.IDArg(b.ID)
	keys := ui.Keys(r, b, func(key *chat.Button, letter byte) {
		note := b.Notes.On(letter)
		key.ID, key.Disabled = action.Note.ID(id, string(draft), string(rune(letter)), strconv.Itoa(int(note.Next()))), note == ui.RuledOut
	})
	foot := r.Say("notes.how")
	if r.WordsOnly {
		foot = ui.Lines(r.Legend(b.Rules), foot)
	}
	return chat.Message{Content: ui.BoardText(r, b, "", foot), Figure: ui.FigureOf(r, b), Rows: append(keys, ui.Row(r.Button("done", chat.Primary, action.Keypad, id, string(draft))))}
}
