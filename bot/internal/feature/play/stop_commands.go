package play

import (
	"context"
	"errors"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
)

func handleStopCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return stop(ctx, c, board.Current)
}

func handleStopButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return stop(ctx, c, c.Button.ID(0))
}

func stop(ctx context.Context, c *router.Call, id uint64) (chat.Reply, error) {
	move, err := Stop(ctx, c.App, c.Caller, id)
	if confirm, ok := errors.AsType[ConfirmStop](err); ok {
		return router.ReplyPrivate(stopWhichScreen(c.Own(), confirm.Boards))
	}
	b := &move.Board
	switch {
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate || b.Solo():
		return replyToOwnMove(c, &move, stoppedScreen(c.Own(), b))
	}
	return c.ReplyToBoth(func() chat.Message { return boardOnKeypadScreen(c.Own(), b) }, stoppedByScreen(c.Shared(), b, c.User))
}

func handleAskStop(ctx context.Context, c *router.Call) (chat.Reply, error) {
	b, err := board.Get(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(stopQuestionScreen(c.Own(), &b))
}
