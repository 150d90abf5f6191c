package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) privacyFeature() feature {
	return feature{
		commands: []command{{path: "mastermind privacy", run: r.privacy}},
		buttons:  map[action.Action]handler{action.Privacy: r.privacy, action.Export: r.export, action.AskErase: askErase, action.Erase: r.erase},
	}
}

func (r *Router) privacy(ctx context.Context, c *call) (chat.Reply, error) {
	summary, err := r.app.Export(ctx, c.caller, false)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Privacy(summary))
}

func (r *Router) export(ctx context.Context, c *call) (chat.Reply, error) {
	reply := chat.Reply{Private: true}
	err := r.app.InExportPool(ctx, func() error {
		export, err := r.app.Export(ctx, c.caller, true)
		if err == nil {
			reply.Message, err = c.own().PersonalExport(export)
		}
		return err
	})
	return reply, err
}

func askErase(_ context.Context, c *call) (chat.Reply, error) {
	return c.replyInPlace(c.own().AskErase(c.User.ID))
}

func (r *Router) erase(ctx context.Context, c *call) (chat.Reply, error) {
	if c.button.ID(0) != c.User.ID {
		return chat.Reply{}, app.Outdated
	}
	if err := r.app.Erase(ctx, c.caller); err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Erased())
}
