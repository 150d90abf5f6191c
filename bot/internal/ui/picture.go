package ui

import (
	"cmp"
	"fmt"

	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
)

const longestAltText = 500

// Picture can be drawn for a message. Its text says all that the picture does, so the message can go without.
type Picture struct {
	Name, AltText string
	Draw          func(*card.Painter) ([]byte, error)
	Figure        chat.Figure // what a full screen draws in its place, if anything
	Caption       string      // if set, it replaces the message's text, which would say it all twice
}

// AddTo draws the picture, which is slow, and attaches it to a message.
func (p *Picture) AddTo(m *chat.Message, painter *card.Painter) error {
	png, err := p.Draw(painter)
	if err != nil {
		return fmt.Errorf("%s: %w", p.Name, err)
	}
	m.Files = []chat.File{{Name: p.Name, ContentType: "image/png", Description: Shorten(p.AltText, longestAltText), Data: png}}
	m.Content = cmp.Or(p.Caption, m.Content)
	return nil
}
