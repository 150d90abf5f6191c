package app

import (
	"context"
	"slices"

	"mastermind/storage"
)

// RankedOpen refuses the coach on a challenge to someone who has a ranked board open.
const RankedOpen Reason = "ranked_open"

// checkNotARankedSolver keeps the coach from solving a ranked board. A challenge's maker can choose its code,
// and so give it the clues of any position, in any server.
func (a *App) checkNotARankedSolver(ctx context.Context, c *Caller, id uint64) error {
	scopes, err := view(ctx, a, c, func(t *txn) ([]uint64, error) {
		if b, found := t.board(id); !found || !b.kind.madeByPlayer {
			return nil, nil
		}
		return t.scopesOf(c.Player), nil
	})
	for _, scope := range scopes {
		if err == nil {
			err = a.read(ctx, scope, func(t *txn) error {
				if t.hasRankedOpen(c.Player) {
					return RankedOpen
				}
				return nil
			})
		}
	}
	return err
}

func (t *txn) hasRankedOpen(player uint64) (open bool) {
	member := t.shownMember(player)
	boards := []uint64{member.DailyBoard, member.Puzzles.Board}
	for _, seat := range member.OpenBoards {
		boards = append(boards, seat.Board)
	}
	for _, e := range t.events() { // a shared board can be played without being opened
		if e.Stage == storage.Running && e.Board != 0 {
			t.Try(func() {
				if _, entered := t.Entrants(e.ID).Get(player); entered {
					boards = append(boards, e.Board)
				}
			})
		}
	}
	return slices.ContainsFunc(boards, func(id uint64) bool {
		b, found := t.soundBoard(id)
		return found && b.kind.ranked && !b.game.Over()
	})
}
