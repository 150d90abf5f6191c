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
	Caption       string // if set, it replaces the embed's text, which would say it all twice
}

// AddTo draws the picture, which is slow, and puts it in a message's first embed.
func (p *Picture) AddTo(m *chat.Message, painter *card.Painter) error {
	png, err := p.Draw(painter)
	if err != nil {
		return fmt.Errorf("%s: %w", p.Name, err)
	}
	m.Files = []chat.File{{Name: p.Name, ContentType: "image/png", Description: Shorten(p.AltText, longestAltText), Data: png}}
	m.Embeds[0].Image, m.Embeds[0].Description = p.Name, cmp.Or(p.Caption, m.Embeds[0].Description)
	return nil
}
