package duel

import (
	"cmp"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// CancelAll calls off a player's offers and running duels, with no result for either side.
func CancelAll(t *core.Tx, player uint64) error {
	member, _ := t.Members().Get(player)
	for _, id := range member.Duels {
		duel, _ := t.Duels().Get(id)
		if !isOpen(t, duel) {
			continue
		}
		t.Unschedule(dueAt(duel), storage.ExpireDuel, id)
		duel.Stage, duel.Deadline = storage.Cancelled, t.Now
		saveAndSchedule(t, duel)
		rememberOffer(t, duel)
		if err := cmp.Or(board.SettleByID(t, duel.Sides[0].Run.Open), board.SettleByID(t, duel.Sides[1].Run.Open)); err != nil {
			return err
		}
	}
	return nil
}
