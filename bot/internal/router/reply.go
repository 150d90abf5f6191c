package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

// replyPrivate answers with a new message that only the user sees.
func replyPrivate(m chat.Message) (chat.Reply, error) {
	return chat.Reply{Message: m, Private: true}, nil
}

// replyPublic answers with a message for the channel.
func replyPublic(m chat.Message) (chat.Reply, error) { return chat.Reply{Message: m}, nil }

// replyRefused is replyPrivate for a request that did not count.
func replyRefused(m chat.Message) (chat.Reply, error) {
	return chat.Reply{Message: m, Private: true, Outcome: chat.Refused}, nil
}

// replyInPlace answers privately, in place of the message whose button was pressed if nobody else sees that.
func (c *call) replyInPlace(m chat.Message) (chat.Reply, error) {
	if c.Place() == 0 && c.pressed() && !c.FromPrivate { // a direct message has no other reader
		return chat.Reply{Message: m, Update: true}, nil
	}
	return chat.Reply{Message: m, Private: true, Update: c.FromPrivate}, nil
}

// replyOnBoard is replyInPlace, except that a direct message's own game stays in its history.
func (c *call) replyOnBoard(b *app.Board, m chat.Message) (chat.Reply, error) {
	if b.Direct && !c.pressed() {
		return replyPublic(m)
	}
	return c.replyInPlace(m)
}

// replyToBoth tells the channel of a move. If it was made on a keypad, that is redrawn as well.
func (c *call) replyToBoth(keypad func() chat.Message, public chat.Message) (chat.Reply, error) {
	if !c.FromPrivate {
		return replyPublic(public)
	}
	return chat.Reply{Message: keypad(), Private: true, Update: true, Public: &public}, nil
}

// replyToLookup shows a command's answer to the channel, and a button's to its user alone, so that nobody
// turns the page on someone else. A banned player's is private too, or they could flood the channel with it.
func (r *Router) replyToLookup(ctx context.Context, c *call, m chat.Message) (chat.Reply, error) {
	if c.pressed() {
		return c.replyInPlace(m)
	}
	switch banned, err := r.app.CallerBanned(ctx, c.caller); {
	case err != nil:
		return chat.Reply{}, err
	case banned:
		return replyPrivate(m)
	}
	return replyPublic(m)
}

func (c *call) pressed() bool { return c.Kind != chat.Slash }

// addPicture draws a message's picture, where the bot has the time.
func (r *Router) addPicture(ctx context.Context, c *call, m *chat.Message, picture *render.Picture) {
	if picture == nil || c.caller.Profile.WordsOnly {
		return
	}
	err := r.app.InPool(ctx, func() error {
		painter, err := r.painter()
		if err != nil {
			return err
		}
		return picture.AddTo(m, painter)
	})
	if err != nil && !errors.Is(err, app.Busy) {
		r.log.Error("drawing a picture", "error", err)
	}
}
