package eventui

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
)

// eventHandler answers a request about one event.
type eventHandler func(context.Context, *router.Call, event.Event) (chat.Reply, error)

// withEvent hands a moderator's button the event that it names first.
func withEvent(run eventHandler) router.Handler {
	return func(ctx context.Context, c *router.Call) (chat.Reply, error) {
		e, err := event.Get(ctx, c.App, c.Caller, c.Button.ID(0))
		if err != nil {
			return chat.Reply{}, err
		}
		c.About = eventLabel(c.Own(), e)
		return run(ctx, c, e)
	}
}

func handlePanel(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showPanel(ctx, c, c.Button.ID(0))
}

func showPanel(ctx context.Context, c *router.Call, id uint64) (chat.Reply, error) {
	e, err := event.Get(ctx, c.App, c.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(panelScreen(c.Own(), "", e))
}

// toolForm is a form of the panel whose fields are the same for every event.
func toolForm(modal func(ui.Renderer) chat.Modal, run eventHandler) router.Form {
	return router.Form{Save: withEvent(run), Open: func(ctx context.Context, c *router.Call) (chat.Modal, error) {
		return modal(c.Own()), core.Check(ctx, c.App, c.Caller, (*core.Tx).NeedModerator)
	}}
}

func actOnPlayer(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	switch c.Options["tool"] {
	case takeOut:
		return disqualify(ctx, c, e)
	case putBack:
		return reinstate(ctx, c, e)
	}
	return entrantBoards(ctx, c, e)
}
