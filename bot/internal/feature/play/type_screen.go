package render

import (
	"slices"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func (r Renderer) typeButton(b *app.Board, style chat.Style) chat.Button {
	return r.button("type", style, action.Type, action.IDArg(b.ID))
}

// TypeModal asks for a guess. It covers the board, so it shows the clues itself.
func (r Renderer) TypeModal(b *app.Board, typed string) *chat.Modal {
	clues := r.guessRows(b, len(b.Turns))
	if r.WordsOnly && len(b.Turns) > 0 { // with the letters too, since those are what is typed
		var out []string
		for i := max(0, len(b.Turns)-boardRows); i < len(b.Turns); i++ {
			out = append(out, r.boardRow(b, i, len(b.Turns))+" `"+string(b.Turns[i].Guess)+"`")
		}
		clues = lines(out...)
	} else if len(b.Turns) > 0 {
		clues = lines(clues, small(r.clueKey(b.Rules)))
	}
	return &chat.Modal{
		ID: action.Typed.ID(action.IDArg(b.ID)), Title: shorten(r.boardTitle(b), longestModalTitle), Value: typed, MaxLength: app.MaxTypedCode,
		Text:        paragraphs(clues, r.legend(b.Rules), r.notesInWords(b.Rules, b.Notes.On)),
		Label:       r.Say("type.label", "turn", r.Number(len(b.Turns)+1)),
		Placeholder: r.Say("type.placeholder", "code", strings.Repeat(b.Rules.Letters, b.Rules.Length)[:b.Rules.Length]),
	}
}

const longestModalTitle = 45

func (r Renderer) notesInWords(rules game.Rules, noteOn func(letter byte) app.Note) string {
	var out, certain string
	for _, letter := range []byte(rules.Letters) {
		switch noteOn(letter) {
		case app.StruckOut, app.RuledOut:
			out += string(rune(letter))
		case app.Certain:
			certain += string(rune(letter))
		}
	}
	if out != "" {
		out = r.Say("notes.all_out", "letters", out)
	}
	if certain != "" {
		certain = r.Say("notes.all_certain", "letters", certain)
	}
	return dotted(out, certain)
}

// editButton opens the modal on what was typed.
func (r Renderer) editButton(board uint64, typed string) chat.Button {
	return r.button("edit", chat.Primary, action.Type, action.IDArg(board), action.TextArg(typed))
}

// GuessRefused is a Refusal of a guess that may be welcome later, and so is kept.
func (r Renderer) GuessRefused(refusal app.Refusal, board uint64, typed string) chat.Message {
	m := r.Refusal(refusal)
	m.Rows = rows(row(r.editButton(board, typed)))
	return m
}

// Reading is a typed guess, as one board would take it. Code is "" if it would not.
type Reading struct {
	Board *app.Board
	Code  game.Code
}

// WhichBoard asks where a guess is to go, and keeps it.
func (r Renderer) WhichBoard(typed string, readings []Reading) chat.Message {
	var buttons []chat.Button
	for _, reading := range readings {
		button := r.editButton(reading.Board.ID, typed)
		if reading.Code != "" {
			button.ID = action.Guess.ID(action.IDArg(reading.Board.ID), string(reading.Code), action.FlagArg(true))
		}
		button.Label = r.boardLabel(reading.Board)
		if len(buttons) > 0 && buttons[0].Label == button.Label {
			button.Label = r.kindTitle(reading.Board)
		}
		buttons = append(buttons, button)
	}
	question := "guess.which_board"
	if len(readings) == 1 {
		question = "guess.channel_over"
	}
	ranked := readings[len(readings)-1].Board
	return chat.Message{
		Content: r.Say(question, "typed", escapeMarkdown(shorten(typed, 2*longestQuote)), "board", r.boardTitle(ranked)), Rows: rows(buttons),
	}
}

// mostReadings is how many readings of a guess get a button.
const mostReadings = 8

// readingButtons offers the codes that a guess could mean.
func (r Renderer) readingButtons(rules game.Rules, readings []game.Code, id func(game.Code) string) [][]chat.Button {
	var buttons []chat.Button
	for _, code := range readings[:min(len(readings), mostReadings)] {
		label := strings.ReplaceAll(r.code(rules, code), "`", "")
		buttons = append(buttons, chat.Button{ID: id(code), Label: shorten(label, longestLabel)})
	}
	return slices.Collect(slices.Chunk(buttons, 2))
}

const longestLabel = 80
