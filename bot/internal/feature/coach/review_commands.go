package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) reviewFeature() feature {
	return feature{
		commands: []command{{path: "mastermind review", run: r.openReview}},
		buttons:  map[action.Action]handler{action.Review: r.openReview, action.ReviewPage: r.reviewPage, action.PostReview: r.showReview},
	}
}

// openReview leaves the finished board, with its buttons, where it is.
func (r *Router) openReview(ctx context.Context, c *call) (chat.Reply, error) {
	id := c.button.ID(0)
	if !c.button.Has(0) {
		id = app.Current
	}
	m, err := r.review(ctx, c, id, 0, true)
	return chat.Reply{Message: m, Private: true}, err
}

func (r *Router) reviewPage(ctx context.Context, c *call) (chat.Reply, error) {
	m, err := r.review(ctx, c, c.button.ID(0), c.button.Number(1), true)
	return chat.Reply{Message: m, Private: true, Update: c.FromPrivate}, err
}

func (r *Router) showReview(ctx context.Context, c *call) (chat.Reply, error) {
	m, err := r.review(ctx, c, c.button.ID(0), 0, false)
	if err == nil { // last, so that a review that could not be made is not used up
		err = r.app.ShareReview(ctx, c.caller, c.button.ID(0))
	}
	return chat.Reply{Message: m}, err
}

func (r *Router) review(ctx context.Context, c *call, id uint64, page int, private bool) (chat.Message, error) {
	review, err := r.app.Review(ctx, c.caller, id)
	if err != nil {
		return chat.Message{}, err
	}
	m, picture := c.renderer(private).Review(review, page, private)
	r.addPicture(ctx, c, &m, picture)
	return m, nil
}
