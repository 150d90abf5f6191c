package menu

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

func handleMenu(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showLobby(ctx, c, menuScreen)
}

func handleMore(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showLobby(ctx, c, func(own ui.Renderer, lobby Lobby) chat.Message {
		var offer string
		if c.App.Platform.UserInstall() && !c.App.Platform.Private() { // also where they see it through a friend's install
			offer = userInstallOffer(own, c.Application)
		}
		return moreScreen(own, lobby, offer)
	})
}

func handleSettings(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showLobby(ctx, c, settingsScreen)
}

// showLobby answers with a screen about the state of the user's channel.
func showLobby(ctx context.Context, c *router.Call, screen func(ui.Renderer, Lobby) chat.Message) (chat.Reply, error) {
	lobby, err := GetLobby(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(screen(c.Own(), lobby))
}

func handleDisplay(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if err := core.ChangePreferences(ctx, c.App, c.Caller, func(p *storage.Preferences) { p.WordsOnly = c.Button.Flag(0) }); err != nil {
		return chat.Reply{}, err
	}
	return showLobby(ctx, c, displayChosenScreen)
}

func handleLetters(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if err := core.ChangePreferences(ctx, c.App, c.Caller, func(p *storage.Preferences) { p.BoardLetters = c.Button.Flag(0) }); err != nil {
		return chat.Reply{}, err
	}
	return handleSettings(ctx, c)
}

func handleDismiss(_ context.Context, c *router.Call) (chat.Reply, error) {
	return c.ReplyInPlace(dismissedScreen(c.Own()))
}

func handleNoChallenges(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if err := core.ChangePreferences(ctx, c.App, c.Caller, func(p *storage.Preferences) { p.NoChallenges = c.Button.Flag(0) }); err != nil {
		return chat.Reply{}, err
	}
	return showLobby(ctx, c, challengesChosenScreen)
}
