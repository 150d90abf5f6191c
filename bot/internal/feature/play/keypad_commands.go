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
		action.Notes: r.notes, action.Note: r.note,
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
	id, code := c.button.ID(0), c.button.Text(1)
	move, err := r.app.Guess(ctx, c.caller, id, exactly(game.Code(code)))
	bad, _ := errors.AsType[app.BadGuess](err)
	fault, _ := errors.AsType[*game.GuessError](err)
	switch {
	case fault != nil && justPlayed(&bad.Board, c.User.ID, code):
		return chat.Reply{}, wordedRefusal(c.own().PlayedTwice(&bad.Board))
	case fault != nil:
		reply, err := c.replyInPlace(c.own().BadDraft(&bad.Board, code, fault))
		reply.Outcome = chat.Refused
		return reply, err
	case err != nil:
		return chat.Reply{}, err
	case move.TooLate && justPlayed(&move.Board, c.User.ID, code):
		return chat.Reply{}, wordedRefusal(c.own().PlayedTwice(&move.Board))
	}
	return c.guessed(&move, true)
}

func (r *Router) notes(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.Board(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Notes(&b, c.button.Text(1)))
}

func (r *Router) note(ctx context.Context, c *call) (chat.Reply, error) {
	b, err := r.app.SetNote(ctx, c.caller, c.button.ID(0), c.button.Text(2), app.Note(c.button.Number(3)))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Notes(&b, c.button.Text(1)))
}

func justPlayed(b *app.Board, player uint64, code string) bool {
	last := len(b.Turns) - 1
	return last >= 0 && string(b.Turns[last].Guess) == code && b.Guesser(last).ID == player
}
