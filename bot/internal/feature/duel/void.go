package app

import (
	"cmp"
	"context"

	"mastermind/storage"
)

// NothingToVoid refuses to void the duels of a player who has no rating.
const NothingToVoid Reason = "nothing_to_void"

// Voiding is what voiding a player's duels would do, or did.
type Voiding struct {
	Player uint64
	Name   string
	Duels  int    // the rated ones that are still kept, whose other players get their ratings corrected
	Logged uint64 // the latest entry of the moderators' log; any later one makes a confirmation stale
}

// ProposeVoiding returns what VoidDuels would do.
func (a *App) ProposeVoiding(ctx context.Context, c *Caller, p Person) (Voiding, error) {
	var rated bool
	v, err := view(ctx, a, c, func(t *txn) (Voiding, error) {
		member, _ := t.Members().Get(p.ID)
		rated = member.Rating.Games > 0
		return Voiding{Player: p.ID, Name: p.Name, Logged: t.settings().LastLogEntry}, cmp.Or(t.needModerator(), mayBeModerated(p), t.refuseOwnCase(p.ID))
	})
	if err != nil {
		return Voiding{}, err
	}
	err = readAll(ctx, a, c.Server, (*txn).Duels, func(_ *txn, _ uint64, duel storage.Duel) {
		if voidable(duel, p.ID) {
			v.Duels++
		}
	})
	if err == nil && v.Duels == 0 && !rated {
		err = NothingToVoid
	}
	return v, err
}

func voidable(duel storage.Duel, player uint64) bool {
	return duel.Stage == storage.Finished && duel.Rated && sideOf(&duel, player) != nil
}

// VoidDuels takes away a player's rating and head-to-head records, calls off their open duels, and undoes what their kept duels did to
// other ratings. If it fails halfway, asking again finishes it, and undoes no duel twice.
func (a *App) VoidDuels(ctx context.Context, c *Caller, player, logged uint64) (Voiding, error) {
	v, err := update(ctx, a, c, func(t *txn) (Voiding, error) {
		if err := cmp.Or(t.needModerator(), t.refuseOwnCase(player)); err != nil {
			return Voiding{}, err
		}
		if _, found := t.Members().Get(player); !found || logged != t.settings().LastLogEntry {
			return Voiding{}, StaleOffer
		}
		t.log(storage.LogEntry{Action: "void", Target: player})
		t.changeRating(player, func(r *storage.Rating) { r.Games = 0 })
		t.forgetRivals(player)
		return Voiding{Player: player, Name: t.nameForModerators(player)}, t.cancelDuels(player)
	})
	if err != nil {
		return Voiding{}, err
	}
	var from uint64
	err = a.inBatches(ctx, c.Server, func(t *txn) (done bool) {
		from = visitBatch(t.Duels(), from, func(_ uint64, duel storage.Duel) {
			if voidable(duel, player) {
				t.voidDuel(duel, player)
				v.Duels++
			}
		})
		return from == 0
	})
	return v, err
}

func (t *txn) voidDuel(duel storage.Duel, player uint64) {
	for i, side := range duel.Sides {
		if side.Player != player && side.After != 0 {
			t.changeRating(side.Player, func(r *storage.Rating) {
				r.Value -= float64(side.After - side.Before)
				r.Games--
			})
		}
		duel.Sides[i].Before, duel.Sides[i].After = 0, 0
	}
	duel.Rated = false
	t.Duels().Put(duel.ID, duel)
}
