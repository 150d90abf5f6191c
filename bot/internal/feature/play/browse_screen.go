package render

import (
	"cmp"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// mostSwitches is how many other boards fit in a row.
const mostSwitches = 5

// OpenBoards shows a player's current board, with a button for each of their others. A shared board has a keypad only if that is asked for.
func (r Renderer) OpenBoards(open app.OpenBoards, keypad bool) chat.Message {
	var m chat.Message
	switch b := &open.Current; {
	case b.ID == 0:
		m.Content = r.Say("board.elsewhere")
	case b.Solo() || keypad:
		m = r.keypadMessage(b, "", "")
	default:
		m = r.boardMessage(b, "")
	}
	var switches []chat.Button
	for _, other := range open.Others[:min(len(open.Others), mostSwitches)] {
		switches = append(switches, chat.Button{ID: action.Switch.ID(action.IDArg(other.ID)), Label: r.Say("button.switch", "board", r.boardLabel(&other))})
	}
	if len(switches) > 0 { // in place of the last row of a full keypad, which the next key brings back
		m.Rows = append(m.Rows[:min(len(m.Rows), 4)], switches)
	}
	return m
}

// boardLabel names a board on a button.
func (r Renderer) boardLabel(b *app.Board) string {
	name := shorten(Printable(b.Contest.Name), longestQuote)
	if label := kindOf(b.Kind).label; label != nil && name != "" {
		return label(r, name)
	}
	return cmp.Or(name, r.kindTitle(b))
}

// Guesses shows the page of a long board that ends with a guess.
func (r Renderer) Guesses(b *app.Board, upTo int) chat.Message {
	upTo = min(max(upTo, 1), len(b.Turns))
	buttons := r.earlierButton(b, upTo)
	if upTo < len(b.Turns) {
		buttons = append(buttons, r.button("later", chat.Plain, action.Guesses, action.IDArg(b.ID), strconv.Itoa(upTo+boardRows)))
	}
	buttons = append(buttons, r.button("back", chat.Primary, action.Keypad, action.IDArg(b.ID)))
	return chat.Message{Embeds: r.boardEmbed(b, upTo, ""), Rows: rows(buttons)}
}
