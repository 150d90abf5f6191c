package menu

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

func handleLevel(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if c.Choice().Level == "" {
		return handleLevels(ctx, c)
	}
	return setForChannel(ctx, c, c.Choice())
}

func handleChooseForChannel(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return setForChannel(ctx, c, c.ButtonChoice())
}

func setForChannel(ctx context.Context, c *router.Call, choice storage.Choice) (chat.Reply, error) {
	lobby, err := ChooseForChannel(ctx, c.App, c.Caller, choice)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyToBoth(func() chat.Message { return settingsScreen(c.Own(), lobby) }, channelRulesSetScreen(c.Shared(), lobby, c.User.Name))
}

func handleChoose(ctx context.Context, c *router.Call) (chat.Reply, error) {
	lobby, err := Choose(ctx, c.App, c.Caller, c.ButtonChoice())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(settingsScreen(c.Own(), lobby))
}

func handleLevels(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showLobby(ctx, c, levelsScreen)
}

func handleModes(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showLobby(ctx, c, modesScreen)
}
