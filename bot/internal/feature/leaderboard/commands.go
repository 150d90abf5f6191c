package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
)

func (r *Router) dailyFeature() feature {
	return feature{
		commands: []command{{path: "daily", run: r.daily}},
		buttons:  map[action.Action]handler{action.Daily: r.daily, action.Share: r.share},
	}
}

func (r *Router) daily(ctx context.Context, c *call) (chat.Reply, error) {
	o, err := r.app.Daily(ctx, c.caller)
	if err == nil && o.Over() {
		return replyPrivate(c.own().DailyDone(&o.Board))
	}
	return c.opened(o, err)
}

func (r *Router) share(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.ShareDaily(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPublic(c.shared().SharedDaily(&b))
}
