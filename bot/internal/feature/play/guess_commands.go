package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
	"mastermind/game"
)

func (r *Router) guessFeature() feature {
	return feature{
		commands: []command{{path: "guess", run: r.guessCommand, options: []option{
			{name: "code", about: "code", kind: chat.StringOption, required: true, min: 1, max: app.MaxTypedCode},
		}}},
		buttons: map[action.Action]handler{action.Type: r.openTypeModal, action.Typed: r.typed, action.Guess: r.guessButton},
	}
}

func (r *Router) guessCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.guess(ctx, c, app.Current, c.Options["code"])
}

func (r *Router) openTypeModal(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.ID(0))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case b.Over():
		return c.replyInPlace(c.own().Keypad(&b, ""))
	}
	return chat.Reply{Modal: c.own().TypeModal(&b, c.button.Text(1))}, nil
}

func (r *Router) typed(ctx context.Context, c *call) (chat.Reply, error) {
	return r.guess(ctx, c, c.button.ID(0), c.Text)
}

func (r *Router) guess(ctx context.Context, c *call, id uint64, typed string) (chat.Reply, error) {
	move, err := r.app.Guess(ctx, c.caller, id, r.reader(c, typed))
	if err != nil {
		return r.refuseGuess(c, id, typed, err)
	}
	return c.guessed(&move, false)
}

// guessButton plays a code that answers a question: which reading was meant, or which board.
func (r *Router) guessButton(ctx context.Context, c *call) (chat.Reply, error) {
	if c.button.Flag(3) {
		if err := r.app.SetBoardLetters(ctx, c.caller, true); err != nil {
			return chat.Reply{}, err
		}
	}
	guess, id, code := r.app.Guess, c.button.ID(0), c.button.Text(1)
	if c.button.Flag(2) {
		guess = r.app.SwitchAndGuess
	}
	move, err := guess(ctx, c.caller, id, exactly(game.Code(code)))
	if err != nil {
		return r.refuseGuess(c, id, code, err)
	}
	return c.guessed(&move, false)
}

// guessed answers a guess. On a shared board, a keypad that it was made on moves below the channel's new board.
func (c *call) guessed(move *app.Move, onKeypad bool) (chat.Reply, error) {
	b := &move.Board
	switch {
	case move.TooLate:
		return c.replyInPlace(c.own().TooLate(b))
	case b.Solo():
		return c.replyToOwnMove(move, c.own().GuessedOnKeypad(b))
	}
	reply, err := c.replyToBoth(func() chat.Message { return c.own().GuessReceipt(b) }, c.shared().Guessed(b))
	if onKeypad && reply.Public != nil && !b.Over() {
		reply.Below = new(c.own().BoardOnKeypad(b))
	}
	return reply, err
}

// refuseGuess keeps what was typed, wherever the player could still use it.
func (r *Router) refuseGuess(c *call, id uint64, typed string, err error) (chat.Reply, error) {
	var (
		bad     app.BadGuess
		which   app.WhichBoard
		refusal app.Refusal
	)
	switch {
	case errors.As(err, &bad):
		var letters game.Code
		if initials, ok := errors.AsType[initialsError](bad.Err); ok {
			letters = initials.letters
		}
		return replyRefused(c.own().BadGuess(bad, typed, letters))
	case errors.As(err, &which):
		var readings []render.Reading
		for _, b := range []*app.Board{which.Channel, &which.Ranked} {
			if b != nil {
				code, err := r.reader(c, typed)(b.Rules)
				if err != nil { // the button then opens it for correction
					code = ""
				}
				readings = append(readings, render.Reading{Board: b, Code: code})
			}
		}
		return replyRefused(c.own().WhichBoard(typed, readings))
	case errors.As(err, &refusal) && (refusal.Reason == app.CoolingDown || refusal.Reason == app.TwiceInARow):
		return replyRefused(c.own().GuessRefused(refusal, id, typed))
	}
	return chat.Reply{}, err
}
