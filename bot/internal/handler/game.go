package handler

import (
	"context"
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
			}},
			{path: "guess", run: r.guess, options: []option{
				{name: "code", about: "code", kind: chat.StringOption, required: true, min: 1, max: app.MaxTypedCode},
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
	case o.Resumed:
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

func (r *Router) guess(ctx context.Context, c *call) (chat.Reply, error) {
	move, err := r.app.Guess(ctx, c.caller, app.Current, r.reader(c, c.Options["code"]))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate:
		return replyPrivate(c.own().TooLate(&move.Board))
	case move.Private:
		return replyPrivate(c.own().GuessedOnKeypad(&move.Board))
	}
	return replyPublic(c.shared().Guessed(&move.Board))
}

// reader reads a code with the names of the player's language or, failing that, of the shared board's.
func (r *Router) reader(c *call, typed string) app.CodeReader {
	return func(rules game.Rules) (game.Code, error) {
		code, err := rules.Parse(typed, r.names.In(c.own(), rules))
		if err != nil {
			if code, err := rules.Parse(typed, r.names.In(c.shared(), rules)); err == nil {
				return code, nil
			}
		}
		return code, err
	}
}
