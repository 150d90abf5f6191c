package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

func (r *Router) seasonFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind-setup points", run: r.askPoints, options: []option{
				{name: "player", about: "player", kind: chat.UserOption, required: true},
				{name: "amount", about: "amount", kind: chat.IntegerOption, required: true, min: -app.MaxAdjustment, max: app.MaxAdjustment},
			}},
			{path: "mastermind-setup reset-season", run: r.askReset},
		},
		buttons: map[action.Action]handler{action.Points: r.adjustPoints, action.Reset: r.resetSeason},
	}
}

func (c *call) confirmation() app.Confirmation {
	return app.Confirmation{Season: league.Season(c.button.Number(0)), Logged: c.button.ID(1)}
}

func (r *Router) askPoints(ctx context.Context, c *call) (chat.Reply, error) {
	player, amount := c.person("player"), c.integer("amount", 0)
	proposal, err := r.app.Propose(ctx, c.caller, player, amount)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().AskPoints(proposal, player, amount))
}

func (r *Router) adjustPoints(ctx context.Context, c *call) (chat.Reply, error) {
	total, err := r.app.AdjustPoints(ctx, c.caller, c.confirmation(), c.button.ID(2), c.button.Number(3))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().PointsChanged(total))
}

func (r *Router) askReset(ctx context.Context, c *call) (chat.Reply, error) {
	proposal, err := r.app.Propose(ctx, c.caller, app.Person{}, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().AskReset(proposal.Confirmation))
}

func (r *Router) resetSeason(ctx context.Context, c *call) (chat.Reply, error) {
	season, err := r.app.ResetSeason(ctx, c.caller, c.confirmation())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().SeasonReset(season))
}
