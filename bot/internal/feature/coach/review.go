package coach

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/game/solver"
)

// PostReview notes that a game's review is being posted, which can happen once.
func PostReview(ctx context.Context, a *core.App, c *core.Caller, id uint64) error {
	_, err := core.Update(ctx, a, c, func(t *core.Tx) (*core.Board, error) {
		return board.PostOnce(t, id, func(b *core.Board) (*bool, bool) { return &b.ReviewPosted, true })
	})
	return err
}

// Review is a finished game, judged.
type Review struct {
	Board  ui.Board
	Steps  []solver.Step
	Shares []int // of the narrowing, in percent, by player

	Retry   int  // the first of the caller's guesses that overlooked a clue, from 0; 0 for none
	CanPost bool // the caller may show it to the channel
}

// ReviewGame judges a finished game; Current is the latest that the caller played, or that ended in this channel.
func ReviewGame(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Review, error) {
	b, err := board.ViewWith(ctx, a, c, id, reviewable)
	if err != nil {
		return Review{}, err
	}
	if err := checkNotARankedSolver(ctx, a, c, b.ID); err != nil {
		return Review{}, err
	}
	review := Review{Board: b, CanPost: !c.Alone() && !b.ReviewPosted && len(b.Turns) > 0 && (!b.Private || b.Owner == c.Player)}
	err = a.WithSolver(ctx, b.Rules, func(s *solver.Solver) error {
		review.Steps = s.Review(b.Turns)
		if b.Won() {
			board.AddLuck(&review.Board, s)
		}
		review.Retry = retryTurn(review.Steps, &b, c.Player)
		review.Shares = league.Shares(s.Remaining(b.Turns), b.Guessers, len(b.Players))
		return nil
	})
	return review, err
}

func reviewable(t *core.Tx, id uint64) (*core.Board, error) {
	if id != board.Current {
		b, err := board.Visible(t, id)
		switch {
		case err != nil:
		case !b.Game.Over():
			return nil, board.NotFinished
		case b.Kind.Exercise:
			return nil, board.NothingToReview
		}
		return b, err
	}
	member, _ := t.Members().Get(t.Caller.Player)
	channel, _ := t.Channels().Get(t.Caller.Channel)
	var latest *core.Board
	for _, id := range []uint64{member.LastBoard, channel.Board} {
		if b, found := board.LoadIfIntact(t, id); found && b.Game.Over() && (latest == nil || b.Ended > latest.Ended) {
			latest = b
		}
	}
	if latest == nil {
		return nil, board.NothingToReview
	}
	return latest, nil
}
