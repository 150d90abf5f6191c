package moderation

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
)

func handleBan(ctx context.Context, c *router.Call) (chat.Reply, error) {
	ban, err := BanPlayer(ctx, c.App, c.Caller, c.Person("player"), c.Integer("days", 0), c.Options["reason"])
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(bannedScreen(c.Own(), ban))
}

func handleUnban(ctx context.Context, c *router.Call) (chat.Reply, error) {
	player := c.Person("player")
	if err := UnbanPlayer(ctx, c.App, c.Caller, player); err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(unbannedScreen(c.Own(), player))
}

func handleBans(ctx context.Context, c *router.Call) (chat.Reply, error) {
	list, err := ListBans(ctx, c.App, c.Caller, c.Button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(bansScreen(c.Own(), list))
}
