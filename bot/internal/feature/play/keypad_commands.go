package play

import (
	"context"
	"errors"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

// handleDraft redraws a keypad from the board as it is now. It writes nothing.
func handleDraft(ctx context.Context, c *router.Call) (chat.Reply, error) {
	b, err := board.Get(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(keypadScreen(c.Own(), &b, c.Button.Text(1)))
}

// handleSubmit refuses a double tap in a message of its own, which leaves the first tap's answer standing.
func handleSubmit(ctx context.Context, c *router.Call) (chat.Reply, error) {
	id, code := c.Button.ID(0), c.Button.Text(1)
	move, err := board.Guess(ctx, c.App, c.Caller, id, board.Exactly(game.Code(code)))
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
	return replyGuessed(c, &move, true)
}

func handleNotes(ctx context.Context, c *router.Call) (chat.Reply, error) {
	b, err := board.Get(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(notesScreen(c.Own(), &b, c.Button.Text(1)))
}

func handleNote(ctx context.Context, c *router.Call) (chat.Reply, error) {
	b, err := SetNote(ctx, c.App, c.Caller, c.Button.ID(0), c.Button.Text(2), ui.Note(c.Button.Number(3)))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(notesScreen(c.Own(), &b, c.Button.Text(1)))
}

func justPlayed(b *ui.Board, player uint64, code string) bool {
	last := len(b.Turns) - 1
	return last >= 0 && string(b.Turns[last].Guess) == code && b.Guesser(last).ID == player
}
