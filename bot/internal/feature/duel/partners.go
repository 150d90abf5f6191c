package duel

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// Partner is someone whom a player has met in the duels that are still kept.
type Partner struct {
	Name     string
	Duels    int
	Won      int // by the player
	Forfeits int // of those, the ones that the partner forfeited
	Gain     int // to the player's rating
}

// Partners lists whom a player has met, the most frequent first.
func Partners(ctx context.Context, a *core.App, scope, player uint64) ([]Partner, error) {
	met := map[uint64]Partner{}
	err := core.ReadAll(ctx, a, scope, (*core.Tx).Duels, func(_ *core.Tx, _ uint64, duel storage.Duel) {
		own, other := duel.Sides[0], duel.Sides[1]
		if other.Player == player {
			own, other = other, own
		}
		if own.Player != player || duel.Stage != storage.Finished {
			return
		}
		partner := met[other.Player]
		partner.Name = other.Name
		partner.Duels++
		partner.Gain += own.After - own.Before
		if own.Won {
			partner.Won++
		}
		if own.Won && other.Forfeit {
			partner.Forfeits++
		}
		met[other.Player] = partner
	})
	return slices.SortedFunc(maps.Values(met), func(a, b Partner) int { return cmp.Or(b.Duels-a.Duels, b.Gain-a.Gain, cmp.Compare(a.Name, b.Name)) }), err
}
