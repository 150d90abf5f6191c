package app

import "context"

// AlreadyPosted refuses to show a channel the same thing twice.
const AlreadyPosted Reason = "already_posted"

// postOnce sets the flag that says that something about a finished board has been posted, and refuses if it was set.
func (a *App) postOnce(ctx context.Context, c *Caller, id uint64, flag func(*board) (posted *bool, applies bool)) (Board, error) {
	return update(ctx, a, c, func(t *txn) (Board, error) {
		b, err := t.playable(id)
		if err != nil {
			return Board{}, err
		}
		posted, applies := flag(b)
		switch {
		case !applies || !b.game.Over():
			return Board{}, NotFinished
		case *posted:
			return Board{}, AlreadyPosted
		}
		if err := t.settle(b); err != nil {
			return Board{}, err
		}
		*posted = true
		t.save(b)
		return t.boardView(b), nil
	})
}

// ShareReview notes that a game's review is being posted, which can happen once.
func (a *App) ShareReview(ctx context.Context, c *Caller, id uint64) error {
	_, err := a.postOnce(ctx, c, id, func(b *board) (*bool, bool) { return &b.ReviewPosted, true })
	return err
}
