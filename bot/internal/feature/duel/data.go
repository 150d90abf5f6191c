package duel

import (
	"context"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

func playerData() core.PlayerData {
	return core.PlayerData{
		Key: "duels", Export: export, Erase: core.Erasing((*core.Tx).Duels, erase),
		BeforeErase: func(e *core.Eraser, member storage.Member) {
			for _, id := range member.Duels { // while there is a rating to forfeit them by
				duel, _ := e.Duels().Get(id)
				erase(e, id, duel)
			}
			forgetRivals(e.Tx, e.Player, true)
		},
	}
}

// exported is a player's side of a duel.
type exported struct {
	Ends    time.Time `json:"ends"`
	Won     bool      `json:"won"`
	Forfeit bool      `json:"forfeited"`
	Before  int       `json:"rating_before,omitzero"`
	After   int       `json:"rating_after,omitzero"`
	Scores  []float64 `json:"board_scores,omitempty"`
}

func export(ctx context.Context, a *core.App, scope, player uint64) (any, error) {
	var duels []exported
	err := core.ReadAll(ctx, a, scope, (*core.Tx).Duels, func(_ *core.Tx, _ uint64, duel storage.Duel) {
		if side := sideOf(&duel, player); side != nil {
			duels = append(duels, exported{duel.Deadline.Time(), side.Won, side.Forfeit, side.Before, side.After, board.ExportScores(side.Run)})
		}
	})
	return duels, err
}

// erase counts erasure as leaving: a running duel is forfeited. The outbox then draws each posted result again (post.go).
func erase(e *core.Eraser, id uint64, duel storage.Duel) {
	if sideOf(&duel, e.Player) == nil {
		return
	}
	switch duel.Stage {
	case storage.Running:
		e.Fail(forfeit(e.Tx, duel, e.Player))
		duel, _ = e.Duels().Get(id)
	case storage.Pending:
		duel.Stage = storage.Cancelled
	}
	switch side := sideOf(&duel, e.Player); {
	case side == nil:
		return
	case e.Banned && duel.Stage == storage.Finished:
		side.Name, side.Waiting = "", false
	default:
		*side = storage.Side{Forfeit: side.Forfeit, Won: side.Won}
	}
	e.Duels().Put(id, duel)
}
