package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

func (r *Router) menuFeature() feature {
	return feature{
		commands: []command{{path: "mastermind menu", run: r.menu}},
		buttons: map[action.Action]handler{
			action.Menu: r.menu, action.More: r.more, action.Settings: r.settings,
			action.Display: r.display, action.Letters: r.letters, action.Dismiss: dismiss,
		},
	}
}

func (r *Router) menu(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, render.Renderer.Menu)
}

func (r *Router) more(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, func(own render.Renderer, lobby app.Lobby) chat.Message {
		var offer string
		if r.platform.UserInstall() && !r.platform.Private() { // also where they see it through a friend's install
			offer = own.UserInstallOffer(c.Application)
		}
		return own.More(lobby, offer)
	})
}

func (r *Router) settings(ctx context.Context, c *call) (chat.Reply, error) {
	return r.showLobby(ctx, c, render.Renderer.Settings)
}

// showLobby answers with a screen about the state of the user's channel.
func (r *Router) showLobby(ctx context.Context, c *call, screen func(render.Renderer, app.Lobby) chat.Message) (chat.Reply, error) {
	lobby, err := r.app.Lobby(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(screen(c.own(), lobby))
}

func (r *Router) display(ctx context.Context, c *call) (chat.Reply, error) {
	if err := r.app.SetWordsOnly(ctx, c.caller, c.button.Flag(0)); err != nil {
		return chat.Reply{}, err
	}
	return r.showLobby(ctx, c, render.Renderer.DisplayChosen)
}

func (r *Router) letters(ctx context.Context, c *call) (chat.Reply, error) {
	if err := r.app.SetBoardLetters(ctx, c.caller, c.button.Flag(0)); err != nil {
		return chat.Reply{}, err
	}
	return r.settings(ctx, c)
}

func dismiss(_ context.Context, c *call) (chat.Reply, error) {
	return c.replyInPlace(c.own().Dismissed())
}
