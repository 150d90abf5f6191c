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
	if o.Resumed && o.Private && !o.Over() {
		note = r.Say("start.resumed")
	}
	return r.keypadMessage(&o.Board, note, "")
}

// Keypad shows a board with the start of a guess, less what that guess cannot hold.
func (r Renderer) Keypad(b *app.Board, pressed string) chat.Message {
	var note string
	if b.Over() {
		note = r.Say("ending.over")
	}
	var draft game.Code
	for _, letter := range []byte(pressed) {
		if takes(b.Rules, draft, letter) {
			draft += game.Code(rune(letter))
		}
	}
	return r.keypadMessage(b, note, draft)
}

func takes(rules game.Rules, draft game.Code, letter byte) bool {
	return len(draft) < rules.Length && strings.IndexByte(rules.Letters, letter) >= 0 &&
		(rules.Repeats || strings.IndexByte(string(draft), letter) < 0)
}

// keypadMessage shows a board to one player: with a keypad while it runs.
func (r Renderer) keypadMessage(b *app.Board, note string, draft game.Code) chat.Message {
	m := r.boardMessage(b, note)
	if b.Over() {
		m.Rows = append(m.Rows, row(r.menuButton()))
		return m
	}
	// The draft stands last, nearest to the keys, where a tall board cannot push it off a phone's screen.
	embed := &m.Embeds[0]
	embed.Description = paragraphs(embed.Description, r.draftLine(b.Rules, draft))
	m.Rows = append(r.keys(b, draft), r.draftButtons(b, draft), r.toolButtons(b))
	return m
}

func (r Renderer) draftLine(rules game.Rules, draft game.Code) string {
	if r.WordsOnly && draft == "" {
		return r.Say("keypad.empty")
	}
	return r.Say("keypad.draft", "code", r.code(rules, draft))
}

func (r Renderer) keys(b *app.Board, draft game.Code) [][]chat.Button {
	rules := b.Rules
	var keys []chat.Button
	for _, symbol := range rules.Symbols() {
		letter := string(rune(symbol.Letter))
		key := chat.Button{ID: action.Key.ID(action.IDArg(b.ID), string(draft)+letter), Label: letter, Disabled: !takes(rules, draft, symbol.Letter)}
		if !r.WordsOnly {
			key.Emoji = symbol.Emoji
		}
		keys = append(keys, key)
	}
	// Five keys in a row wrap on a narrow phone.
	perRow := 4
	if len(keys) == 6 {
		perRow = 3
	}
	return slices.Collect(slices.Chunk(keys, perRow))
}

func (r Renderer) draftButtons(b *app.Board, draft game.Code) []chat.Button {
	id := action.IDArg(b.ID)
	undo := r.button("undo", chat.Plain, action.Undo, id, string(draft[:max(0, len(draft)-1)]))
	submit := r.button("submit", chat.Success, action.Submit, id, string(draft))
	undo.Disabled, submit.Disabled = draft == "", len(draft) < b.Rules.Length
	if len(b.Turns) == 0 {
		return row(undo, submit)
	}
	return row(undo, submit, r.button("reuse", chat.Plain, action.Reuse, id, string(b.Turns[len(b.Turns)-1].Guess)))
}

func (r Renderer) toolButtons(b *app.Board) []chat.Button {
	tools := r.earlierButton(b, len(b.Turns))
	if b.CanHint {
		tools = append(tools, r.button("hint", chat.Plain, action.Hints, action.IDArg(b.ID)))
	}
	if b.CanStop {
		tools = append(tools, r.button("stop", chat.Plain, action.AskStop, action.IDArg(b.ID)))
	}
	return append(tools, r.menuButton())
}
