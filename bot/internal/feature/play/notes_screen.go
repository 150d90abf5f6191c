package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// key shows a symbol with the player's note on it, in a sign or a word as well as a colour.
func (r Renderer) key(symbol game.Symbol, note app.Note) chat.Button {
	key := chat.Button{Label: string(rune(symbol.Letter)), Letter: string(rune(symbol.Letter)), Emoji: symbol.Emoji}
	out := note == app.StruckOut || note == app.RuledOut
	if note == app.Certain {
		key.Style = chat.Success
	}
	switch {
	case r.WordsOnly && out:
		key.Label = r.Say("notes.out", "letter", key.Label)
	case r.WordsOnly && note == app.Certain:
		key.Label = r.Say("notes.certain", "letter", key.Label)
	case out:
		key.Emoji = "❌"
	case note == app.Certain:
		key.Label += " ✓"
	}
	if r.WordsOnly {
		key.Emoji = ""
	}
	return key
}

// Notes turns a keypad's keys into the player's notes, and keeps their draft for afterwards.
func (r Renderer) Notes(b *app.Board, pressed string) chat.Message {
	if b.Over() {
		return r.Keypad(b, "")
	}
	id, draft := action.IDArg(b.ID), string(draftOf(b.Rules, pressed))
	keys := r.keys(b, func(key *chat.Button, letter byte) {
		note := b.Notes.On(letter)
		next := map[app.Note]app.Note{app.Unmarked: app.StruckOut, app.StruckOut: app.Certain}[note]
		key.ID, key.Disabled = action.Note.ID(id, draft, string(rune(letter)), strconv.Itoa(int(next))), note == app.RuledOut
	})
	foot := r.Say("notes.how")
	if r.WordsOnly {
		foot = lines(r.legend(b.Rules), foot)
	}
	return chat.Message{Embeds: r.boardEmbed(b, len(b.Turns), foot), Rows: append(keys, row(r.button("done", chat.Primary, action.Keypad, id, draft)))}
}
