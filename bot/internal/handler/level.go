package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

func (r *Router) levelFeature() feature {
	return feature{
		commands: []command{{path: "level", run: r.level, options: []option{levelOption()}}},
		buttons:  map[action.Action]handler{action.Levels: r.levels, action.Modes: r.modes, action.Choose: r.choose},
	}
}

func (r *Router) level(ctx context.Context, c *call) (chat.Reply, error) {
	if c.choice().Level == "" {
		return r.levels(ctx, c)
	}
	lobby, err := r.app.Choose(ctx, c.caller, c.choice())
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPublic(c.shared().LevelSet(lobby))
}

func (r *Router) choose(ctx context.Context, c *call) (chat.Reply, error) {
	lobby, err := r.app.Choose(ctx, c.caller, c.buttonChoice())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Menu(lobby))
}

func (r *Router) levels(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, render.Renderer.Levels)
}

func (r *Router) modes(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, render.Renderer.Modes)
}
