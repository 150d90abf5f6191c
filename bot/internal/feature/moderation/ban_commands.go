package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) banFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind-mod ban", run: r.ban, options: []option{
				entrantOption(),
				{name: "reason", about: "ban_reason", kind: chat.StringOption, min: 1, max: app.MaxReason},
				{name: "days", about: "ban_days", kind: chat.IntegerOption, min: 1, max: app.MaxBanDays},
			}},
			{path: "mastermind-mod unban", run: r.unban, options: []option{entrantOption()}},
			{path: "mastermind-mod bans", run: r.bans},
		},
		buttons: map[action.Action]handler{action.Bans: r.bans},
	}
}

func (r *Router) ban(ctx context.Context, c *call) (chat.Reply, error) {
	ban, err := r.app.Ban(ctx, c.caller, c.person("player"), c.integer("days", 0), c.Options["reason"])
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().Banned(ban))
}

func (r *Router) unban(ctx context.Context, c *call) (chat.Reply, error) {
	player := c.person("player")
	if err := r.app.Unban(ctx, c.caller, player); err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().Unbanned(player))
}

func (r *Router) bans(ctx context.Context, c *call) (chat.Reply, error) {
	list, err := r.app.Bans(ctx, c.caller, c.button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Bans(list))
}
