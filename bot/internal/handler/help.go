package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

func (r *Router) helpFeature() feature {
	return feature{
		commands: []command{{path: "mastermind help", run: r.help}},
		buttons:  map[action.Action]handler{action.Help: r.help, action.Scoring: scoring},
	}
}

func (r *Router) help(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, render.Renderer.Help)
}

func scoring(_ context.Context, c *call) (chat.Reply, error) {
	return c.replyInPlace(c.own().Scoring())
}
