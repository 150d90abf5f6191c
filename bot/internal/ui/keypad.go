package ui

import (
	"slices"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// OpenedMessage shows a player the board that they asked for, with its keypad.
func OpenedMessage(r Renderer, o *Opened) chat.Message {
	var note string
	if o.Instead {
		note = r.Say("start.instead")
	} else if o.Resumed && o.Solo() && !o.Over() {
		note = r.Say("start.resumed")
	}
	m := KeypadMessage(r, &o.Board, note, "")
	if figure, ok := m.Figure.(*BoardFigure); ok {
		figure.Instead = o.Instead
	}
	return m
}

// DraftOf leaves out of the pressed keys what a guess cannot hold.
func DraftOf(rules game.Rules, pressed string) (draft game.Code) {
	for _, letter := range []byte(pressed) {
		if takes(rules, draft, letter) {
			draft += game.Code(rune(letter))
		}
	}
	return draft
}

func takes(rules game.Rules, draft game.Code, letter byte) bool {
	return len(draft) < rules.Length && strings.IndexByte(rules.Letters, letter) >= 0 &&
		(rules.Repeats || strings.IndexByte(string(draft), letter) < 0)
}

// UndoKey stands among the symbols' letters for the key that takes one back.
const UndoKey = "<"

// ownButtons is the most that one player's board has, beside its symbols.
const ownButtons = 5

// KeypadMessage shows a board to one player: with a keypad while it runs. No key
// is ever disabled, since it may be wanted before the keypad has been redrawn.
func KeypadMessage(r Renderer, b *Board, note string, draft game.Code) chat.Message {
	if b.Over() {
		text, first, second := finishedBoard(r, b, note)
		if len(first)+len(second) < ownButtons {
			second = append(second, r.MenuButton())
		}
		return chat.Message{Content: text, Rows: Rows(first, second), Figure: FigureOf(r, b)}
	}
	if r.FullScreen { // it has a keyboard
		foot := Lines(stuckText(r, b, ""), WayText(r, b.Rules, b.Way))
		return chat.Message{Content: BoardText(r, b, note, foot), Figure: &BoardFigure{Board: *b, WordsOnly: r.WordsOnly, Open: true, Draft: draft}}
	}
	state := []string{action.IDArg(b.ID), string(draft), action.IDArg(r.Request)}
	keys := Keys(r, b, func(key *chat.Button, letter byte) {
		key.ID = action.Key.ID(append(state, string(rune(letter)))...)
	})
	entry := Row(r.Button("undo", chat.Plain, action.Undo, append(state, UndoKey)...), r.Button("submit", chat.Success, action.Submit, state...), typeButton(r, b, chat.Primary))
	tools := Row(r.Button("notes", chat.Plain, action.Notes, state...), r.Button("more", chat.Plain, action.Tools, state...))
	if len(b.Turns) == 0 { // there is nothing to note yet
		tools[0] = HelpButton(r, b)
	} else if b.Stuck() { // the notes are under More too
		tools[0] = HintButton(r, b)
	}
	// The draft stands last, nearest to the keys, where a tall board cannot push it off a phone's screen.
	foot := Dotted(r.Say("keypad.draft", "code", r.Code(b.Rules, draft)), Progress(r, b))
	if r.WordsOnly { // the keys then have only letters, which need a legend
		foot = Lines(Bold(Progress(r, b)), r.Legend(b.Rules), draftInWords(r, b.Rules, draft))
	}
	if b.Solo() {
		foot = Lines(WayText(r, b.Rules, b.Way), foot)
	}
	return chat.Message{Content: BoardText(r, b, note, Lines(stuckText(r, b, Bold(r.Say("button.hint"))), foot)), Rows: append(keys, entry, tools)}
}

func draftInWords(r Renderer, rules game.Rules, draft game.Code) string {
	if draft == "" {
		return r.Say("keypad.empty")
	}
	return r.Say("keypad.draft", "code", r.Code(rules, draft))
}

// Keys has a key for each symbol, showing the player's notes. wire says what each does.
func Keys(r Renderer, b *Board, wire func(key *chat.Button, letter byte)) [][]chat.Button {
	keys := make([]chat.Button, len(b.Rules.Letters))
	for i, symbol := range b.Rules.Symbols() {
		keys[i] = Key(r, symbol, b.Notes.On(symbol.Letter))
		wire(&keys[i], symbol.Letter)
	}
	// Five keys in a row wrap on a narrow phone.
	const mostInRow = 4
	rowCount := (len(keys) + mostInRow - 1) / mostInRow
	return slices.Collect(slices.Chunk(keys, (len(keys)+rowCount-1)/rowCount))
}
