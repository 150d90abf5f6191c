package app

import (
	"cmp"

	"mastermind/storage"
)

// cancelDuels calls off a player's offers and running duels, with no result for either side.
func (t *txn) cancelDuels(player uint64) error {
	member, _ := t.Members().Get(player)
	for _, id := range member.Duels {
		duel, _ := t.Duels().Get(id)
		if !t.duelOpen(duel) {
			continue
		}
		t.unschedule(duelDue(duel), storage.ExpireDuel, id)
		duel.Stage, duel.Deadline = storage.Cancelled, t.now
		t.saveDuel(duel)
		t.closeOffer(duel)
		if err := cmp.Or(t.settleByID(duel.Sides[0].Run.Open), t.settleByID(duel.Sides[1].Run.Open)); err != nil {
			return err
		}
	}
	return nil
}
