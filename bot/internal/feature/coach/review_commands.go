package coach

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
)

// handleOpenReview leaves the finished board, with its buttons, where it is.
func handleOpenReview(ctx context.Context, c *router.Call) (chat.Reply, error) {
	id := c.Button.ID(0)
	if !c.Button.Has(0) {
		id = board.Current
	}
	m, err := makeReview(ctx, c, id, 0, true)
	return chat.Reply{Message: m, Private: true}, err
}

func handleReviewPage(ctx context.Context, c *router.Call) (chat.Reply, error) {
	m, err := makeReview(ctx, c, c.Button.ID(0), c.Button.Number(1), true)
	return chat.Reply{Message: m, Private: true, Update: c.FromPrivate}, err
}

func handlePostReview(ctx context.Context, c *router.Call) (chat.Reply, error) {
	m, err := makeReview(ctx, c, c.Button.ID(0), 0, false)
	if err == nil { // last, so that a review that could not be made is not used up
		err = PostReview(ctx, c.App, c.Caller, c.Button.ID(0))
	}
	return chat.Reply{Message: m}, err
}

func makeReview(ctx context.Context, c *router.Call, id uint64, page int, private bool) (chat.Message, error) {
	review, err := ReviewGame(ctx, c.App, c.Caller, id)
	if err != nil {
		return chat.Message{}, err
	}
	m, picture := reviewScreen(c.Renderer(private), review, page, private)
	c.AddPicture(ctx, &m, picture)
	return m, nil
}

func handleRetry(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return c.ReplyOpened(Retry(ctx, c.App, c.Caller, c.Button.ID(0), c.Button.Number(1)))
}
