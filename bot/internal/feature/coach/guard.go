package coach

import (
	"context"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
)

// RankedOpen refuses the coach on a challenge to someone who has a ranked board open.
const RankedOpen core.Reason = "ranked_open"

// checkNotARankedSolver keeps the coach from solving a ranked board. A challenge's maker can choose its code,
// and so give it the clues of any position, in any server.
func checkNotARankedSolver(ctx context.Context, a *core.App, c *core.Caller, id uint64) error {
	scopes, err := core.View(ctx, a, c, func(t *core.Tx) ([]uint64, error) {
		if b, found := board.Load(t, id); !found || !b.Kind.MadeByPlayer {
			return nil, nil
		}
		return core.ScopesOf(t, c.Player), nil
	})
	for _, scope := range scopes {
		if err == nil {
			err = a.ViewScope(ctx, scope, func(t *core.Tx) error {
				if hasRankedOpen(t, c.Player) {
					return RankedOpen
				}
				return nil
			})
		}
	}
	return err
}

func hasRankedOpen(t *core.Tx, player uint64) (open bool) {
	var boards []uint64
	for _, opened := range core.MemberIfIntact(t, player).OpenBoards {
		boards = append(boards, opened.Board)
	}
	for _, kind := range t.App.Tables.Boards {
		if kind.Playing != nil {
			boards = append(boards, kind.Playing(t, player)...)
		}
	}
	return slices.ContainsFunc(boards, func(id uint64) bool {
		b, found := board.LoadIfIntact(t, id)
		return found && b.Kind.Ranked && !b.Game.Over()
	})
}
