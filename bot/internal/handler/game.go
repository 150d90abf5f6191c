package handler

import (
	"context"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) gameFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind start", run: r.startCommand, options: []option{
				modeOption(), levelOption(), {name: "private", about: "private", kind: chat.BooleanOption},
			}},
		},
		buttons: map[action.Action]handler{action.Start: r.startButton},
	}
}

func (r *Router) startCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.start(ctx, c, c.choice(), time.Time{}, c.Options["private"] == "true")
}

func (r *Router) startButton(ctx context.Context, c *call) (chat.Reply, error) {
	var chosen time.Time
	if c.button.Text(3) != "" {
		chosen = time.UnixMilli(int64(c.button.ID(3)))
	}
	return r.start(ctx, c, c.buttonChoice(), chosen, c.button.Flag(2))
}

func (r *Router) start(ctx context.Context, c *call, choice app.Choice, chosen time.Time, private bool) (chat.Reply, error) {
	o, err := r.app.Start(ctx, c.caller, choice, chosen, private)
	switch {
	case err != nil || private:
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
