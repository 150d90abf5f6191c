package render

import (
	"slices"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

// Opened shows a player the board that they asked for, with its keypad.
func (r Renderer) Opened(o *app.Opened) chat.Message {
	var note string
	if o.Instead {
		note = r.Say("start.instead")
	} else if o.Resumed && o.Solo() && !o.Over() {
		note = r.Say("start.resumed")
	}
	return r.keypadMessage(&o.Board, note, "")
}

// Keypad shows a board with the start of a guess.
func (r Renderer) Keypad(b *app.Board, pressed string) chat.Message {
	var note string
	if b.Over() {
		note = r.Say("ending.over")
	}
	return r.keypadMessage(b, note, draftOf(b.Rules, pressed))
}

// draftOf leaves out of the pressed keys what a guess cannot hold.
func draftOf(rules game.Rules, pressed string) (draft game.Code) {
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

// keypadMessage shows a board to one player: with a keypad while it runs.
func (r Renderer) keypadMessage(b *app.Board, note string, draft game.Code) chat.Message {
	if b.Over() {
		m := r.boardMessage(b, note)
		m.Rows = append(m.Rows, row(r.menuButton()))
		return m
	}
	keys := r.keys(b, func(key *chat.Button, letter byte) {
		key.ID, key.Disabled = action.Key.ID(action.IDArg(b.ID), string(draft)+string(rune(letter))), !takes(b.Rules, draft, letter)
	})
	// The draft stands last, nearest to the keys, where a tall board cannot push it off a phone's screen.
	foot := r.Say("keypad.draft", "code", r.code(b.Rules, draft)) + dot + r.progress(b)
	if r.WordsOnly { // the keys then have only letters, which need a legend
		foot = lines(bold(r.progress(b)), r.legend(b.Rules), r.draftInWords(b.Rules, draft))
	}
	return chat.Message{Content: note, Embeds: r.boardEmbed(b, len(b.Turns), foot), Rows: append(keys, r.draftButtons(b, draft), r.toolButtons(b, draft))}
}

func (r Renderer) draftInWords(rules game.Rules, draft game.Code) string {
	if draft == "" {
		return r.Say("keypad.empty")
	}
	return r.Say("keypad.draft", "code", r.code(rules, draft))
}

// keys has a key for each symbol, showing the player's notes. wire says what each does.
func (r Renderer) keys(b *app.Board, wire func(key *chat.Button, letter byte)) [][]chat.Button {
	keys := make([]chat.Button, len(b.Rules.Letters))
	for i, symbol := range b.Rules.Symbols() {
		keys[i] = r.key(symbol, b.Notes.On(symbol.Letter))
		wire(&keys[i], symbol.Letter)
	}
	// Five keys in a row wrap on a narrow phone.
	const mostInRow = 4
	rowCount := (len(keys) + mostInRow - 1) / mostInRow
	return slices.Collect(slices.Chunk(keys, (len(keys)+rowCount-1)/rowCount))
}

func (r Renderer) draftButtons(b *app.Board, draft game.Code) []chat.Button {
	id := action.IDArg(b.ID)
	undo := r.button("undo", chat.Plain, action.Undo, id, string(draft[:max(0, len(draft)-1)]))
	submit := r.button("submit", chat.Success, action.Submit, id, string(draft))
	undo.Disabled, submit.Disabled = draft == "", len(draft) < b.Rules.Length
	buttons := row(undo, submit, r.typeButton(b, chat.Primary))
	if len(b.Turns) == 0 {
		return buttons
	}
	return append(buttons, r.button("reuse", chat.Plain, action.Reuse, id, string(b.Turns[len(b.Turns)-1].Guess)))
}

func (r Renderer) toolButtons(b *app.Board, draft game.Code) []chat.Button {
	id := action.IDArg(b.ID)
	tools := row(r.button("notes", chat.Plain, action.Notes, id, string(draft)))
	if len(b.Turns) == 0 {
		tools = row(r.helpButton(b), tools[0])
	}
	if b.CanHint {
		tools = append(tools, r.button("hint", chat.Plain, action.Hints, id))
	}
	if b.CanStop {
		tools = append(tools, r.button("stop", chat.Plain, action.AskStop, id))
	}
	return append(tools, r.earlierButton(b, len(b.Turns))...)
}
