package render

import (
	"fmt"

	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
)

const longestAltText = 500

// Picture can be drawn for a message. Its text says all that the picture does, so the message can go without.
type Picture struct {
	name, altText string
	draw          func(*card.Painter) ([]byte, error)
}

// AddTo draws the picture, which is slow, and puts it in a message's first embed.
func (p *Picture) AddTo(m *chat.Message, painter *card.Painter) error {
	png, err := p.draw(painter)
	if err != nil {
		return fmt.Errorf("%s: %w", p.name, err)
	}
	m.Files = []chat.File{{Name: p.name, ContentType: "image/png", Description: shorten(p.altText, longestAltText), Data: png}}
	m.Embeds[0].Image = p.name
	return nil
}
