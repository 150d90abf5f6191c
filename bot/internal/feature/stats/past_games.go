package stats

import (
	"context"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
)

// PastGames is a page of a player's finished games, latest first.
type PastGames struct {
	ui.Paging
	Boards []ui.Board
}

// ListPastGames lists the games that the caller has finished here.
func ListPastGames(ctx context.Context, a *core.App, c *core.Caller, page int) (PastGames, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (PastGames, error) {
		member, _ := t.Members().Get(c.Player)
		ids := member.Finished
		if len(ids) == 0 {
			ids = []uint64{member.LastBoard}
		}
		var kept []*core.Board
		for _, id := range slices.Backward(ids) {
			if b, found := board.LoadIfIntact(t, id); found {
				kept = append(kept, b)
			}
		}
		var past PastGames
		kept, past.Paging = ui.Page(kept, page)
		for _, b := range kept {
			past.Boards = append(past.Boards, board.ViewOf(t, b))
		}
		return past, nil
	})
}
