package play

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
)

// mostSwitches is how many other boards fit in a row.
const mostSwitches = 5

// openBoardsScreen shows a player's current board, with a button for each of their others. A shared board has a keypad only if that is asked for.
func openBoardsScreen(r ui.Renderer, open Boards, keypad bool) chat.Message {
	var m chat.Message
	switch b := &open.Current; {
	case b.ID == 0:
		m.Content = r.Say("board.elsewhere")
	case b.Solo() || keypad:
		m = ui.KeypadMessage(r, b, "", "")
	default:
		m = ui.BoardMessage(r, b, "")
	}
	var switches []chat.Button
	for _, other := range open.Others[:min(len(open.Others), mostSwitches)] {
		switches = append(switches, chat.Button{ID: action.Switch.ID(action.IDArg(other.ID)), Label: r.Say("button.switch", "board", ui.BoardLabel(r, &other))})
	}
	switch last := len(m.Rows) - 1; {
	case len(switches) == 0:
	case last > 1: // a keypad, whose next key brings its tools back
		m.Rows[last] = switches
	case last == 0 && !open.Current.Over():
		m.Rows = ui.Rows(m.Rows[0][:2], switches)
	default:
		m.Rows = append(m.Rows, switches)
	}
	return m
}

// guessesScreen shows the page of a long board that ends with a guess.
func guessesScreen(r ui.Renderer, b *ui.Board, upTo int) chat.Message {
	upTo = min(max(upTo, 1), len(b.Turns))
	text, above := ui.BoardPage(r, b, upTo, "", "")
	buttons := ui.EarlierButton(r, b, above)
	if upTo < len(b.Turns) {
		buttons = append(buttons, r.Button("later", chat.Plain, action.Guesses, action.IDArg(b.ID), strconv.Itoa(nextPageEnd(r, b, upTo))))
	}
	buttons = append(buttons, r.Button("back", chat.Primary, action.Keypad, action.IDArg(b.ID)))
	return chat.Message{Content: text, Rows: ui.Rows(buttons)}
}

// nextPageEnd returns where the page ends that goes on after a guess. Pages differ in length, and none may skip a row.
func nextPageEnd(r ui.Renderer, b *ui.Board, after int) int {
	for end := min(after+ui.BoardRows, len(b.Turns)); ; end-- {
		if _, above := ui.BoardPage(r, b, end, "", ""); above <= after {
			return end
		}
	}
}
