package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

func (r *Router) levelFeature() feature {
	return feature{
		commands: []command{{path: "level", run: r.level, options: []option{levelOption()}}},
		buttons:  map[action.Action]handler{action.Levels: r.levels, action.Modes: r.modes, action.Choose: r.choose, action.ChooseForChannel: r.chooseForChannel},
	}
}

func (r *Router) level(ctx context.Context, c *call) (chat.Reply, error) {
	if c.choice().Level == "" {
		return r.levels(ctx, c)
	}
	return r.setForChannel(ctx, c, c.choice())
}

func (r *Router) chooseForChannel(ctx context.Context, c *call) (chat.Reply, error) {
	return r.setForChannel(ctx, c, c.buttonChoice())
}

func (r *Router) setForChannel(ctx context.Context, c *call, choice app.Choice) (chat.Reply, error) {
	lobby, err := r.app.ChooseForChannel(ctx, c.caller, choice)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyToBoth(func() chat.Message { return c.own().Settings(lobby) }, c.shared().ChannelRulesSet(lobby, c.User.Name))
}

func (r *Router) choose(ctx context.Context, c *call) (chat.Reply, error) {
	lobby, err := r.app.Choose(ctx, c.caller, c.buttonChoice())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Settings(lobby))
}

func (r *Router) levels(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, render.Renderer.Levels)
}

func (r *Router) modes(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, render.Renderer.Modes)
}
