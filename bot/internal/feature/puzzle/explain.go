package puzzle

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/game/deduce"
	"mastermind/storage"
)

// Explanation is the way from a finished puzzle's clues to its solution.
type Explanation struct {
	Finished
	Steps []deduce.Deduction
}

// Explain reasons a finished puzzle through.
func Explain(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Explanation, error) {
	e, err := core.View(ctx, a, c, func(t *core.Tx) (Explanation, error) {
		switch b, err := board.Playable(t, id); {
		case err != nil:
			return Explanation{}, err
		case b.Board.Kind != storage.PuzzleBoard || !b.Game.Over():
			return Explanation{}, board.NotFinished
		default:
			return Explanation{Finished: Finished{board.ViewOf(t, b), ResultOf(t, b)}}, nil
		}
	})
	if err != nil {
		return e, err
	}
	err = a.InPool(ctx, func() error {
		e.Steps, _ = deduce.Explain(e.Board.Rules, e.Board.Turns[:e.Board.Given])
		return nil
	})
	return e, err
}
