package worker

import (
	"context"
	"errors"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
	"mastermind/bot/internal/rights"
)

// addPicture draws a post's picture, where the bot may attach it and has the time. The post says it all in words too.
func (w *Worker) addPicture(ctx context.Context, post *app.Post, m *chat.Message, picture *render.Picture) {
	if picture == nil {
		return
	}
	if access, err := w.platform.Access(ctx, post.Server, post.Channel); err != nil || !access.Has(rights.AttachFiles) {
		return
	}
	drawing, cancel := context.WithTimeout(ctx, app.SendTimeout/4) // a busy pool must leave time to send
	defer cancel()
	err := w.app.InPool(drawing, func() error {
		painter, err := w.painter()
		if err != nil {
			return err
		}
		return picture.AddTo(m, painter)
	})
	if err != nil && !errors.Is(err, app.Busy) {
		w.log.Error("drawing a picture", "error", err)
	}
}
