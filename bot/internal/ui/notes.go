package ui

import (
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// Note is what a player makes of a symbol. Buttons carry its number.
type Note int

// The notes.
const (
	Unmarked  Note = 0
	StruckOut Note = 1
	Certain   Note = 2
	RuledOut  Note = 3 // by a clue of nothing right, whatever the player has marked
)

// Next is the note that a tap makes of this one.
func (n Note) Next() Note { return map[Note]Note{Unmarked: StruckOut, StruckOut: Certain}[n] }

// Notes is the caller's own, as letters.
type Notes struct{ Out, Certain, RuledOut string }

// On returns the note on a symbol.
func (n Notes) On(letter byte) Note {
	switch {
	case strings.IndexByte(n.RuledOut, letter) >= 0:
		return RuledOut
	case strings.IndexByte(n.Out, letter) >= 0:
		return StruckOut
	case strings.IndexByte(n.Certain, letter) >= 0:
		return Certain
	}
	return Unmarked
}

// NotesInWords lists the symbols that are out, and those that are certain.
func (r Renderer) NotesInWords(rules game.Rules, notes Notes) string {
	var out, certain string
	for _, letter := range []byte(rules.Letters) {
		switch notes.On(letter) {
		case StruckOut, RuledOut:
			out += string(rune(letter))
		case Certain:
			certain += string(rune(letter))
		}
	}
	if out != "" {
		out = r.Say("notes.all_out", "letters", out)
	}
	if certain != "" {
		certain = r.Say("notes.all_certain", "letters", certain)
	}
	return Dotted(out, certain)
}

// Key shows a symbol with the player's note on it, in a sign or a word as well as a colour.
func Key(r Renderer, symbol game.Symbol, note Note) chat.Button {
	key := chat.Button{Label: string(rune(symbol.Letter)), Letter: string(rune(symbol.Letter)), Emoji: symbol.Emoji}
	out := note == StruckOut || note == RuledOut
	if note == Certain {
		key.Style = chat.Success
	}
	switch {
	case r.WordsOnly && out:
		key.Label = r.Say("notes.out", "letter", key.Label)
	case r.WordsOnly && note == Certain:
		key.Label = r.Say("notes.certain", "letter", key.Label)
	case out:
		key.Emoji = "❌"
	case note == Certain:
		key.Label += " ✓"
	}
	if r.WordsOnly {
		key.Emoji = ""
	}
	return key
}
