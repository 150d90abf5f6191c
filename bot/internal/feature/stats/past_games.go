package app

import (
	"context"
	"slices"

	"mastermind/storage"
)

// maxPastGames is how many of a player's finished games can be listed.
const maxPastGames = 30

func rememberFinished(m *storage.Member, id uint64) {
	if len(m.Finished) == 0 && m.LastBoard != 0 { // from before the list was kept
		m.Finished = []uint64{m.LastBoard}
	}
	m.LastBoard, m.Finished = id, append(m.Finished[max(0, len(m.Finished)-maxPastGames+1):], id)
}

// PastGames is a page of a player's finished games, latest first.
type PastGames struct {
	Number, Pages int
	Boards        []Board
}

// PastGames lists the games that the caller has finished here.
func (a *App) PastGames(ctx context.Context, c *Caller, page int) (PastGames, error) {
	return view(ctx, a, c, func(t *txn) (PastGames, error) {
		member, _ := t.Members().Get(c.Player)
		ids := member.Finished
		if len(ids) == 0 {
			ids = []uint64{member.LastBoard}
		}
		var kept []*board
		for _, id := range slices.Backward(ids) {
			if b, found := t.soundBoard(id); found {
				kept = append(kept, b)
			}
		}
		past := PastGames{Pages: max(1, (len(kept)+PageSize-1)/PageSize)}
		past.Number = min(max(page, 0), past.Pages-1)
		for _, b := range kept[past.Number*PageSize : min(len(kept), (past.Number+1)*PageSize)] {
			past.Boards = append(past.Boards, t.boardView(b))
		}
		return past, nil
	})
}
