package duel

import (
	"cmp"
	"context"

	"mastermind/bot/internal/access"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Voiding is what voiding a player's duels would do, or did.
type Voiding struct {
	Player uint64
	Name   string
	Duels  int    // the rated ones that are still kept, whose other players get their ratings corrected
	Logged uint64 // the latest entry of the moderators' log; any later one makes a confirmation stale
}

// ProposeVoiding returns what Void would do.
func ProposeVoiding(ctx context.Context, a *core.App, c *core.Caller, p core.Person) (Voiding, error) {
	var rated bool
	v, err := core.View(ctx, a, c, func(t *core.Tx) (Voiding, error) {
		member, _ := t.Members().Get(p.ID)
		rated = member.Rating.Games > 0
		return Voiding{Player: p.ID, Name: p.Name, Logged: t.Settings().LastLogEntry}, cmp.Or(t.NeedModerator(), access.MayBeModerated(p), access.RefuseOwnCase(t, p.ID))
	})
	if err != nil {
		return Voiding{}, err
	}
	err = core.ReadAll(ctx, a, c.Server, (*core.Tx).Duels, func(_ *core.Tx, _ uint64, duel storage.Duel) {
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

// Void takes away a player's rating and head-to-head records, calls off their open duels, and undoes what their kept duels did to
// other ratings. If it fails halfway, asking again finishes it, and undoes no duel twice.
func Void(ctx context.Context, a *core.App, c *core.Caller, player, logged uint64) (Voiding, error) {
	v, err := core.Update(ctx, a, c, func(t *core.Tx) (Voiding, error) {
		if err := cmp.Or(t.NeedModerator(), access.RefuseOwnCase(t, player)); err != nil {
			return Voiding{}, err
		}
		if _, found := t.Members().Get(player); !found || logged != t.Settings().LastLogEntry {
			return Voiding{}, core.StaleConfirmation
		}
		t.LogModeration(storage.LogEntry{Action: "void", Target: player})
		changeRating(t, player, func(r *storage.Rating) { r.Games = 0 })
		forgetRivals(t, player, false)
		return Voiding{Player: player, Name: core.NameForModerators(t, player)}, CancelAll(t, player)
	})
	if err != nil {
		return Voiding{}, err
	}
	var from uint64
	err = a.InBatches(ctx, c.Server, func(t *core.Tx) (done bool) {
		from = core.VisitBatch(t.Duels(), from, func(_ uint64, duel storage.Duel) {
			if voidable(duel, player) {
				voidDuel(t, duel, player)
				v.Duels++
			}
		})
		return from == 0
	})
	return v, err
}

func voidDuel(t *core.Tx, duel storage.Duel, player uint64) {
	for i, side := range duel.Sides {
		if side.Player != player && side.After != 0 {
			changeRating(t, side.Player, func(r *storage.Rating) {
				r.Value -= float64(side.After - side.Before)
				r.Games--
			})
		}
		duel.Sides[i].Before, duel.Sides[i].After = 0, 0
	}
	duel.Rated = false
	t.Duels().Put(duel.ID, duel)
}
