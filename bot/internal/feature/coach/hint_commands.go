package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) hintFeature() feature {
	return feature{
		commands: []command{{path: "hint", run: r.hintCommand, options: []option{
			{name: "kind", about: "hint", kind: chat.StringOption, choices: names(app.HintKinds())},
		}}},
		buttons: map[action.Action]handler{action.Hints: r.hintsButton, action.Hint: r.hintButton},
	}
}

func (r *Router) hintCommand(ctx context.Context, c *call) (chat.Reply, error) {
	if c.Options["kind"] == "" {
		return r.offerHints(ctx, c, app.Current)
	}
	return r.hint(ctx, c, app.Current, app.HintKind(c.Options["kind"]))
}

func (r *Router) hintsButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.offerHints(ctx, c, c.button.ID(0))
}

func (r *Router) hintButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.hint(ctx, c, c.button.ID(0), app.HintKind(c.button.Text(1)))
}

func (r *Router) offerHints(ctx context.Context, c *call, id uint64) (chat.Reply, error) {
	b, err := r.app.Hintable(ctx, c.caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().HintOffer(&b))
}

// hint is public on a shared board, whose players all pay for it.
func (r *Router) hint(ctx context.Context, c *call, id uint64, kind app.HintKind) (chat.Reply, error) {
	hint, err := r.app.Hint(ctx, c.caller, id, kind)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case hint.Board.Solo():
		return c.replyOnBoard(&hint.Board, c.own().HintOnKeypad(hint))
	}
	return c.replyToBoth(func() chat.Message { return c.own().HintOnKeypad(hint) }, c.shared().SharedHint(hint))
}
