package handler

import (
	"context"
	"errors"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func (r *Router) gameFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind start", run: r.startCommand, options: []option{
				modeOption(), levelOption(), {name: "private", about: "private", kind: chat.BooleanOption},
				{name: "length", about: "length", kind: chat.IntegerOption, min: 3, max: 6},
				{name: "symbols", about: "symbols", kind: chat.IntegerOption, min: 2, max: 12},
				{name: "repeats", about: "repeats", kind: chat.BooleanOption}, {name: "hard", about: "hard", kind: chat.BooleanOption},
			}},
		},
		buttons: map[action.Action]handler{action.Start: r.startButton},
	}
}

func (r *Router) startCommand(ctx context.Context, c *call) (chat.Reply, error) {
	private := c.Options["private"] == "true"
	size := app.Size{Length: c.integer("length", 0), Symbols: c.integer("symbols", 0), Repeats: c.flag("repeats"), Hard: c.Options["hard"] == "true"}
	if size != (app.Size{}) {
		return c.started(r.app.StartSized(ctx, c.caller, c.choice(), size, private))
	}
	return c.started(r.app.Start(ctx, c.caller, c.choice(), time.Time{}, private))
}

func (r *Router) startButton(ctx context.Context, c *call) (chat.Reply, error) {
	var chosen time.Time
	if c.button.Text(3) != "" {
		chosen = time.UnixMilli(int64(c.button.ID(3)))
	}
	return c.started(r.app.Start(ctx, c.caller, c.buttonChoice(), chosen, c.button.Flag(2)))
}

// started answers a request for a new game.
func (c *call) started(o app.Opened, err error) (chat.Reply, error) {
	switch fault, badSize := errors.AsType[*game.SizeError](err); {
	case badSize:
		return chat.Reply{}, wordedRefusal(c.own().BadSize(fault))
	case err != nil || o.Private:
		return c.opened(o, err)
	case o.Resumed && !o.Direct:
		return replyPrivate(c.own().AlreadyRunning(&o, c.User.Name))
	}
	return replyPublic(c.shared().Started(&o))
}

// opened answers with the board that a use case has opened.
func (c *call) opened(o app.Opened, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().Opened(&o))
}
