package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// browseFeature shows a board again, pages through it, and switches to another.
func (r *Router) browseFeature() feature {
	return feature{
		commands: []command{{path: "mastermind board", run: r.board}},
		buttons:  map[action.Action]handler{action.Board: r.board, action.Switch: r.switchBoard, action.Guesses: r.turnPage},
	}
}

func (r *Router) board(ctx context.Context, c *call) (chat.Reply, error) {
	return c.openBoards(r.app.OpenBoards(ctx, c.caller))
}

func (r *Router) switchBoard(ctx context.Context, c *call) (chat.Reply, error) {
	return c.openBoards(r.app.Switch(ctx, c.caller, c.button.ID(0)))
}

func (c *call) openBoards(open app.OpenBoards, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().OpenBoards(open, c.FromPrivate))
}

func (r *Router) turnPage(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Guesses(&b, c.button.Number(1)))
}
