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
	return KeypadMessage(r, &o.Board, note, "")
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

// KeypadMessage shows a board to one player: with a keypad while it runs.
func KeypadMessage(r Renderer, b *Board, note string, draft game.Code) chat.Message {
	if b.Over() {
		m := BoardMessage(r, b, note)
		m.Rows = append(m.Rows, Row(r.MenuButton()))
		return m
	}
	keys := Keys(r, b, func(key *chat.Button, letter byte) {
		key.ID, key.Disabled = action.Key.ID(action.IDArg(b.ID), string(draft)+string(rune(letter))), !takes(b.Rules, draft, letter)
	})
	// The draft stands last, nearest to the keys, where a tall board cannot push it off a phone's screen.
	foot := r.Say("keypad.draft", "code", r.Code(b.Rules, draft)) + Dot + Progress(r, b)
	if r.WordsOnly { // the keys then have only letters, which need a legend
		foot = Lines(Bold(Progress(r, b)), r.Legend(b.Rules), draftInWords(r, b.Rules, draft))
	}
	return chat.Message{Content: BoardText(r, b, note, foot), Rows: append(keys, draftButtons(r, b, draft), toolButtons(r, b, draft))}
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

func draftButtons(r Renderer, b *Board, draft game.Code) []chat.Button {
	id := action.IDArg(b.ID)
	undo := r.Button("undo", chat.Plain, action.Undo, id, string(draft[:max(0, len(draft)-1)]))
	submit := r.Button("submit", chat.Success, action.Submit, id, string(draft))
	undo.Disabled, submit.Disabled = draft == "", len(draft) < b.Rules.Length
	buttons := Row(undo, submit, typeButton(r, b, chat.Primary))
	if len(b.Turns) == 0 {
		return buttons
	}
	return append(buttons, r.Button("reuse", chat.Plain, action.Reuse, id, string(b.Turns[len(b.Turns)-1].Guess)))
}

func toolButtons(r Renderer, b *Board, draft game.Code) []chat.Button {
	id := action.IDArg(b.ID)
	tools := Row(r.Button("notes", chat.Plain, action.Notes, id, string(draft)))
	if len(b.Turns) == 0 {
		tools = Row(HelpButton(r, b), tools[0])
	}
	if b.CanHint {
		tools = append(tools, r.Button("hint", chat.Plain, action.Hints, id))
	}
	if b.CanStop {
		tools = append(tools, r.Button("stop", chat.Plain, action.AskStop, id))
	}
	return append(tools, EarlierButton(r, b, max(0, len(b.Turns)-BoardRows))...)
}
