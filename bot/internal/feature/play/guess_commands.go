package play

import (
	"context"
	"errors"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
	"mastermind/game"
	"mastermind/storage"
)

func handleGuessCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return guess(ctx, c, board.Current, c.Options["code"])
}

func handleOpenTypeModal(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if c.Button.Flag(2) { // it answers which board was meant
		if _, err := Switch(ctx, c.App, c.Caller, c.Button.ID(0)); err != nil {
			return chat.Reply{}, err
		}
	}
	b, err := board.Get(ctx, c.App, c.Caller, c.Button.ID(0))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case b.Over():
		return c.ReplyInPlace(keypadScreen(c.Own(), &b, ""))
	}
	return chat.Reply{Modal: typeModal(c.Own(), &b, c.Button.Text(1))}, nil
}

func handleTyped(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return guess(ctx, c, c.Button.ID(0), c.Options[codeInput])
}

func guess(ctx context.Context, c *router.Call, id uint64, typed string) (chat.Reply, error) {
	move, err := board.Guess(ctx, c.App, c.Caller, id, board.Typed(typed))
	if err != nil {
		return refuseGuess(c, id, typed, err)
	}
	return replyGuessed(c, &move)
}

// handleGuessButton plays a code that answers a question: which reading was meant, or which board.
func handleGuessButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if c.Button.Flag(3) {
		if err := core.ChangePreferences(ctx, c.App, c.Caller, func(p *storage.Preferences) { p.BoardLetters = true }); err != nil {
			return chat.Reply{}, err
		}
	}
	guess, id, code := board.Guess, c.Button.ID(0), c.Button.Text(1)
	if c.Button.Flag(2) {
		guess = board.SwitchAndGuess
	}
	move, err := guess(ctx, c.App, c.Caller, id, board.Exactly(game.Code(code)))
	if err != nil {
		return refuseGuess(c, id, code, err)
	}
	return replyGuessed(c, &move)
}

// replyGuessed answers a guess.
func replyGuessed(c *router.Call, move *board.Move) (chat.Reply, error) {
	b := &move.Board
	switch {
	case move.TooLate:
		return c.ReplyInPlace(tooLateScreen(c.Own(), b))
	case b.Solo():
		return replyToOwnMove(c, move, guessedOnKeypadScreen(c.Own(), b))
	}
	return c.ReplyToBoth(func() chat.Message { return guessReceiptScreen(c.Own(), b) }, guessedScreen(c.Shared(), b))
}

// replyToOwnMove answers a move on a board that has one player, and adds any news that the bot cannot post.
func replyToOwnMove(c *router.Call, move *board.Move, m chat.Message) (chat.Reply, error) {
	reply, err := c.ReplyOnBoard(&move.Board, m)
	if move.News != nil {
		reply.Public = new(move.News(c.Shared()))
	}
	return reply, err
}

// refuseGuess keeps what was typed, wherever the player could still use it.
func refuseGuess(c *router.Call, id uint64, typed string, err error) (chat.Reply, error) {
	var (
		bad     board.BadGuess
		which   board.WhichBoard
		refusal core.Refusal
	)
	switch {
	case errors.As(err, &bad):
		var letters game.Code
		if initials, ok := errors.AsType[board.InitialsError](bad.Err); ok {
			letters = initials.Letters
		}
		return router.ReplyRefused(badGuessScreen(c.Own(), bad, typed, letters))
	case errors.As(err, &which):
		return router.ReplyRefused(whichBoardScreen(c.Own(), typed, which))
	case errors.As(err, &refusal) && (refusal.Reason == board.CoolingDown || refusal.Reason == board.TwiceInARow || refusal.Reason == board.Careless):
		return router.ReplyRefused(guessRefusedScreen(c.Own(), refusal, id, typed))
	}
	return chat.Reply{}, err
}
