package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) stopFeature() feature {
	return feature{
		commands: []command{{path: "mastermind stop", run: r.stopCommand}},
		buttons:  map[action.Action]handler{action.AskStop: r.askStop, action.Stop: r.stopButton},
	}
}

func (r *Router) stopCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.stop(ctx, c, app.Current)
}

func (r *Router) stopButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.stop(ctx, c, c.button.ID(0))
}

func (r *Router) stop(ctx context.Context, c *call, id uint64) (chat.Reply, error) {
	move, err := r.app.Stop(ctx, c.caller, id)
	if confirm, ok := errors.AsType[app.ConfirmStop](err); ok {
		return replyPrivate(c.own().StopWhich(confirm.OpenBoards))
	}
	b := &move.Board
	switch {
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate || b.Solo():
		return c.replyToOwnMove(&move, c.own().Stopped(b))
	}
	return c.replyToBoth(func() chat.Message { return c.own().BoardOnKeypad(b) }, c.shared().StoppedBy(b, c.User.Name))
}

func (r *Router) askStop(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().StopQuestion(&b))
}
