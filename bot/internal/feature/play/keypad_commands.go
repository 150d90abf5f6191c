package play

import (
	"cmp"
	"context"
	"errors"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// pressOf reads a keypad's button. One that names no earlier drawing begins anew with its draft.
func pressOf(c *router.Call) Press {
	p := Press{Board: c.Button.ID(0), Message: cmp.Or(c.Source, c.ID), Draft: game.Code(c.Button.Text(1)), Drawn: c.ID, Key: c.Button.Text(3)}
	if c.Button.Has(2) {
		p.Drawn = c.Button.ID(2)
	}
	return p
}

// handleKeypad redraws a keypad from the board as it is now, after any key that was pressed.
func handleKeypad(ctx context.Context, c *router.Call) (chat.Reply, error) {
	read, press := ReadKeypad, pressOf(c)
	if press.Key != "" {
		read = Tap
	}
	pad, err := read(ctx, c.App, c.Caller, press)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(keypadScreen(c.Own(), &pad.Board, pad.Draft))
}

func handleTools(ctx context.Context, c *router.Call) (chat.Reply, error) {
	pad, err := ReadKeypad(ctx, c.App, c.Caller, pressOf(c))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(toolsScreen(c.Own(), &pad))
}

// handleSubmit refuses a double tap in a message of its own, which leaves the first tap's answer standing.
func handleSubmit(ctx context.Context, c *router.Call) (chat.Reply, error) {
	move, code, err := Submit(ctx, c.App, c.Caller, pressOf(c))
	bad, _ := errors.AsType[board.BadGuess](err)
	fault, _ := errors.AsType[*game.GuessError](err)
	switch {
	case fault != nil && justPlayed(&bad.Board, c.User.ID, code):
		return chat.Reply{}, router.WordedRefusal(playedTwice(c.Own(), &bad.Board))
	case fault != nil:
		reply, err := c.ReplyInPlace(badDraftScreen(c.Own(), &bad.Board, code, fault))
		reply.Outcome = chat.Refused
		return reply, err
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate && justPlayed(&move.Board, c.User.ID, code):
		return chat.Reply{}, router.WordedRefusal(playedTwice(c.Own(), &move.Board))
	}
	return replyGuessed(c, &move)
}

func handleNotes(ctx context.Context, c *router.Call) (chat.Reply, error) {
	pad, err := ReadKeypad(ctx, c.App, c.Caller, pressOf(c))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(notesScreen(c.Own(), &pad.Board, pad.Draft))
}

func handleNote(ctx context.Context, c *router.Call) (chat.Reply, error) {
	b, err := SetNote(ctx, c.App, c.Caller, c.Button.ID(0), c.Button.Text(2), ui.Note(c.Button.Number(3)))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(notesScreen(c.Own(), &b, ui.DraftOf(b.Rules, c.Button.Text(1))))
}

func justPlayed(b *ui.Board, player uint64, code game.Code) bool {
	last := len(b.Turns) - 1
	return last >= 0 && b.Turns[last].Guess == code && b.Guesser(last).ID == player
}
