package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

func (r *Router) duelToolsFeature() feature {
	return feature{
		commands: []command{{path: "mastermind-mod void-duels", run: r.askVoid, options: []option{entrantOption()}}},
		buttons:  map[action.Action]handler{action.VoidDuels: r.voidDuels, action.NoChallenges: r.noChallenges},
	}
}

func (r *Router) askVoid(ctx context.Context, c *call) (chat.Reply, error) {
	voiding, err := r.app.ProposeVoiding(ctx, c.caller, c.person("player"))
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().AskVoid(voiding))
}

func (r *Router) voidDuels(ctx context.Context, c *call) (chat.Reply, error) {
	voiding, err := r.app.VoidDuels(ctx, c.caller, c.button.ID(0), c.button.ID(1))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Voided(voiding))
}

func (r *Router) noChallenges(ctx context.Context, c *call) (chat.Reply, error) {
	if err := r.app.SetNoChallenges(ctx, c.caller, c.button.Flag(0)); err != nil {
		return chat.Reply{}, err
	}
	return r.showLobby(ctx, c, render.Renderer.ChallengesChosen)
}
