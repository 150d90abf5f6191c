package privacy

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
)

func handlePrivacy(ctx context.Context, c *router.Call) (chat.Reply, error) {
	summary, err := Gather(ctx, c.App, c.Caller, false)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(privacyScreen(c.Own(), summary))
}

func handleExport(ctx context.Context, c *router.Call) (chat.Reply, error) {
	reply := chat.Reply{Private: true}
	err := c.App.InExportPool(ctx, func() error {
		export, err := Gather(ctx, c.App, c.Caller, true)
		if err == nil {
			reply.Message, err = personalExportScreen(c.Own(), export)
		}
		return err
	})
	return reply, err
}

func handleAskErase(_ context.Context, c *router.Call) (chat.Reply, error) {
	return c.ReplyInPlace(askEraseScreen(c.Own(), c.User.ID))
}

func handleErase(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if c.Button.ID(0) != c.User.ID {
		return chat.Reply{}, core.Outdated
	}
	if err := Erase(ctx, c.App, c.Caller); err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(erasedScreen(c.Own()))
}
