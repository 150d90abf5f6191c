package router

import (
	"cmp"
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
)

// ReplyPrivate answers with a new message that only the user sees.
func ReplyPrivate(m chat.Message) (chat.Reply, error) {
	return chat.Reply{Message: m, Private: true}, nil
}

// ReplyPublic answers with a message for the channel.
func ReplyPublic(m chat.Message) (chat.Reply, error) { return chat.Reply{Message: m}, nil }

// ReplyRefused is ReplyPrivate for a request that did not count.
func ReplyRefused(m chat.Message) (chat.Reply, error) {
	return chat.Reply{Message: m, Private: true, Outcome: chat.Refused}, nil
}

// ReplyInPlace answers privately, in place of the message whose button was pressed if nobody else sees that.
func (c *Call) ReplyInPlace(m chat.Message) (chat.Reply, error) {
	if c.Place() == 0 && c.Pressed() && !c.FromPrivate { // a direct message has no other reader
		return chat.Reply{Message: m, Update: true}, nil
	}
	return chat.Reply{Message: m, Private: true, Update: c.FromPrivate}, nil
}

// ReplyOnBoard is ReplyInPlace, except that a direct message's own game stays in its history.
func (c *Call) ReplyOnBoard(b *ui.Board, m chat.Message) (chat.Reply, error) {
	if b.Direct && !c.Pressed() {
		return ReplyPublic(m)
	}
	return c.ReplyInPlace(m)
}

// ReplyToBoth tells the channel of a move. If it was made on a keypad, that is redrawn as well.
func (c *Call) ReplyToBoth(keypad func() chat.Message, public chat.Message) (chat.Reply, error) {
	reply := chat.Reply{Message: public}
	if c.FromPrivate {
		reply.Pressed = new(keypad())
	}
	return reply, nil
}

// ReplyToLookup shows a command's answer to the channel, and a button's to its user alone, so that nobody
// turns the page on someone else. A banned player's is private too, or they could flood the channel with it.
func (c *Call) ReplyToLookup(ctx context.Context, m chat.Message) (chat.Reply, error) {
	if c.Pressed() {
		return c.ReplyInPlace(m)
	}
	switch banned, err := core.CallerBanned(ctx, c.App, c.Caller); {
	case err != nil:
		return chat.Reply{}, err
	case banned:
		return ReplyPrivate(m)
	}
	return ReplyPublic(m)
}

// Pressed reports whether the request came from a button or a modal.
func (c *Call) Pressed() bool { return c.Kind != chat.Slash && c.Kind != chat.Say }

// AddPicture draws a message's picture, if it has one and the player wants it.
func (c *Call) AddPicture(ctx context.Context, m *chat.Message, picture *ui.Picture) {
	switch {
	case picture == nil || c.Caller.Profile.WordsOnly:
	case c.FullScreen:
		m.Figure, m.Content = picture.Figure, cmp.Or(picture.Caption, m.Content)
	default:
		c.App.Draw(ctx, m, picture)
	}
}

// ReplyOpened answers with the board that a use case has opened.
func (c *Call) ReplyOpened(o ui.Opened, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return ReplyPrivate(ui.OpenedMessage(c.Own(), &o))
}
