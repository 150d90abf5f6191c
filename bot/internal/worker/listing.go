package worker

import (
	"context"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/render"
)

// changeListing has Discord's list of scheduled events follow an event, and returns its entry there.
func (w *Worker) changeListing(ctx context.Context, r render.Renderer, post *app.Post) (id uint64, err error) {
	if !post.Listing.Changed && post.Listing.Hidden == (post.Listing.ID == 0) {
		return post.Listing.ID, nil
	}
	l, remove := r.Listing(post.Standings.Event), post.Listing.Remove || post.Listing.Hidden
	if l.ID, l.Starts = post.Listing.ID, post.Listing.Starts; l.ID == 0 {
		if l.ID, err = w.platform.FindListing(ctx, post.Server, l.Key); err != nil {
			return 0, err
		}
	}
	switch {
	case l.ID == 0 && (remove || l.Starts.IsZero()):
		return 0, nil
	case remove:
		return 0, w.platform.DeleteListing(ctx, post.Server, l.ID)
	}
	return w.platform.SaveListing(ctx, post.Server, l)
}
