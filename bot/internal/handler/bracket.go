package handler

import (
	"context"

	"mastermind/bot/internal/chat"
)

func (r *Router) bracket(ctx context.Context, c *call) (chat.Reply, error) {
	bracket, err := r.app.Bracket(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	m, picture := c.own().Bracket(bracket, c.button.Number(1))
	r.addPicture(ctx, c, &m, picture)
	return c.replyInPlace(m)
}
