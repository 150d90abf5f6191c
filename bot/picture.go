package bot

import (
	"context"
	"errors"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/card"
	"mastermind/bot/internal/chat"
)

const longestAltText = 500

// illustrate adds a picture to a message's embed. The text says all that the
// picture does, so where it cannot be drawn or attached the message goes without.
func (r *router) illustrate(ctx context.Context, c *call, m *chat.Message, name, altText string, draw func(*card.Painter) ([]byte, error)) {
	if !c.mayAttach() || c.caller.Look.WordsOnly {
		return
	}
	err := r.app.Heavy(ctx, func() error {
		painter, err := r.painter()
		if err != nil {
			return err
		}
		png, err := draw(painter)
		if err != nil {
			return err
		}
		m.Files = []chat.File{{Name: name, ContentType: "image/png", Description: shorten(altText, longestAltText), Data: png}}
		m.Embeds[0].Image = name
		return nil
	})
	if err != nil && !errors.Is(err, app.Busy) {
		r.log.Error("drawing a picture", "picture", name, "error", err)
	}
}
