package play

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
)

func handleBoard(ctx context.Context, c *router.Call) (chat.Reply, error) {
	open, err := ListBoards(ctx, c.App, c.Caller)
	return replyWithBoards(c, open, err)
}

func handleSwitchBoard(ctx context.Context, c *router.Call) (chat.Reply, error) {
	open, err := Switch(ctx, c.App, c.Caller, c.Button.ID(0))
	return replyWithBoards(c, open, err)
}

func replyWithBoards(c *router.Call, open Boards, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(openBoardsScreen(c.Own(), open, c.FromPrivate))
}

func handleTurnPage(ctx context.Context, c *router.Call) (chat.Reply, error) {
	b, err := board.Get(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(guessesScreen(c.Own(), &b, c.Button.Number(1)))
}
