package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func (r *Router) keypadFeature() feature {
	// The three that change the draft differ only so that no two buttons share an ID.
	return feature{buttons: map[action.Action]handler{
		action.Keypad: r.draft, action.Key: r.draft, action.Undo: r.draft, action.Reuse: r.draft, action.Submit: r.submit,
	}}
}

// draft redraws a keypad from the board as it is now. It writes nothing.
func (r *Router) draft(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Keypad(&b, c.button.Text(1)))
}

// submit refuses a double tap in a message of its own, which leaves the first tap's answer standing.
func (r *Router) submit(ctx context.Context, c *call) (chat.Reply, error) {
	code := game.Code(c.button.Text(1))
	move, err := r.app.Guess(ctx, c.caller, c.button.ID(0), func(game.Rules) (game.Code, error) { return code, nil })
	b := &move.Board
	switch fault, _ := errors.AsType[*game.GuessError](err); {
	case fault != nil && fault.Fault == game.AlreadyGuessed:
		return r.repeated(ctx, c, code, fault, err)
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate && justPlayed(b, c.User.ID, code):
		return chat.Reply{}, wordedRefusal(c.own().PlayedTwice(b))
	case move.TooLate:
		return c.replyInPlace(c.own().TooLate(b))
	case b.Private:
		return c.replyInPlace(c.own().GuessedOnKeypad(b))
	}
	return c.replyToBoth(func() chat.Message { return c.own().GuessedOnKeypad(b) }, c.shared().Guessed(b))
}

func (r *Router) repeated(ctx context.Context, c *call, code game.Code, fault *game.GuessError, refusal error) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.ID(0))
	if err != nil || justPlayed(&b, c.User.ID, code) {
		return chat.Reply{}, refusal
	}
	reply, err := c.replyInPlace(c.own().GuessedBefore(&b, fault))
	reply.Outcome = chat.Refused
	return reply, err
}

func justPlayed(b *app.Board, player uint64, code game.Code) bool {
	last := len(b.Turns) - 1
	return last >= 0 && b.Turns[last].Guess == code && b.Guesser(last).ID == player
}
