package play

import (
	"slices"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// typeModal asks for a guess. It covers the board, so it shows the clues itself.
func typeModal(r ui.Renderer, b *ui.Board, typed string) *chat.Modal {
	clues := ui.GuessRows(r, b, max(0, len(b.Turns)-ui.BoardRows), len(b.Turns))
	if r.WordsOnly && len(b.Turns) > 0 { // with the letters too, since those are what is typed
		var out []string
		for i := max(0, len(b.Turns)-ui.BoardRows); i < len(b.Turns); i++ {
			out = append(out, ui.BoardRow(r, b, i, len(b.Turns))+" `"+string(b.Turns[i].Guess)+"`")
		}
		clues = ui.Lines(out...)
	} else if len(b.Turns) > 0 {
		clues = ui.Lines(clues, ui.Small(r.ClueKey(b.Rules)))
	}
	return &chat.Modal{
		ID: action.Typed.ID(action.IDArg(b.ID)), Title: ui.Shorten(ui.BoardTitle(r, b), longestModalTitle),
		Text: ui.Paragraphs(clues, r.Legend(b.Rules), r.NotesInWords(b.Rules, b.Notes)),
		Inputs: []chat.Input{{
			Name: codeInput, Type: chat.StringOption, Value: typed, MaxLength: MaxTypedCode,
			Label:       r.Say("type.label", "turn", r.Number(len(b.Turns)+1)),
			Placeholder: r.Say("type.placeholder", "code", ui.FirstCode(b.Rules)),
		}},
	}
}

// codeInput names the one input of a modal that takes a code.
const codeInput = "text"

const longestModalTitle = 45

// editButton opens the modal on what was typed.
func editButton(r ui.Renderer, board uint64, typed string) chat.Button {
	return r.Button("edit", chat.Primary, action.Type, action.IDArg(board), action.TextArg(typed))
}

// guessRefusedScreen is a Refusal of a guess that may be welcome later, and so is kept.
func guessRefusedScreen(r ui.Renderer, refusal core.Refusal, board uint64, typed string) chat.Message {
	m := router.RefusalMessage(r, refusal)
	m.Rows = ui.Rows(ui.Row(editButton(r, board, typed)))
	return m
}

// whichBoardScreen asks where a guess is to go, and keeps it.
func whichBoardScreen(r ui.Renderer, typed string, readings []board.Reading) chat.Message {
	var buttons []chat.Button
	for _, reading := range readings {
		id, turnTo := action.IDArg(reading.Board.ID), action.FlagArg(true)
		button := chat.Button{ID: action.Type.ID(id, action.TextArg(typed), turnTo), Label: ui.BoardLabel(r, reading.Board), Style: chat.Primary}
		if reading.Code != "" {
			button.ID = action.Guess.ID(id, string(reading.Code), turnTo)
		}
		if slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.Label == button.Label }) {
			button.Label = ui.KindTitle(r, reading.Board)
		}
		buttons = append(buttons, button)
	}
	question := "guess.which_board"
	if len(readings) == 1 {
		question = "guess.latest_over"
	}
	ranked := readings[len(readings)-1].Board
	return chat.Message{
		Content: r.Say(question, "typed", ui.EscapeMarkdown(ui.Shorten(typed, 2*ui.LongestQuote)), "board", ui.BoardTitle(r, ranked)), Rows: ui.Rows(buttons),
	}
}

// readingButtons offers the codes that a guess could mean.
func readingButtons(r ui.Renderer, rules game.Rules, readings []game.Code, id func(game.Code) string) [][]chat.Button {
	var buttons []chat.Button
	for _, code := range readings[:min(len(readings), ui.MostReadings)] {
		label := strings.ReplaceAll(r.Code(rules, code), "`", "")
		buttons = append(buttons, chat.Button{ID: id(code), Label: ui.Shorten(label, longestLabel)})
	}
	return slices.Collect(slices.Chunk(buttons, 2))
}

const longestLabel = 80
