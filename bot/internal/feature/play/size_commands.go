package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func (r *Router) sizeFeature() feature {
	return feature{buttons: map[action.Action]handler{action.Size: r.sizing, action.StartSized: r.startSized}}
}

// buttonSize follows a button's mode and level. Without arguments, it is the usual size.
func (c *call) buttonSize() app.Size {
	if !c.button.Has(2) {
		return app.Size{}
	}
	return app.Size{Length: c.button.Number(2), Symbols: c.button.Number(3), Repeats: new(c.button.Flag(4)), Hard: c.button.Flag(5)}
}

func (r *Router) sizing(ctx context.Context, c *call) (chat.Reply, error) {
	sizing, err := r.app.Sizing(ctx, c.caller, c.buttonChoice(), c.buttonSize())
	if fault, badSize := errors.AsType[*game.SizeError](err); badSize {
		err = wordedRefusal(c.own().BadSize(fault))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Sizing(sizing))
}

func (r *Router) startSized(ctx context.Context, c *call) (chat.Reply, error) {
	return c.started(r.app.StartSized(ctx, c.caller, c.buttonChoice(), c.buttonSize(), c.button.Flag(6)))
}
