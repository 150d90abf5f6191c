package event

import (
	"math/rand/v2"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// A teams event without roles has sides, whose numbers stand where the roles would. A player gets theirs with their
// first board, so that those who join and never come leave no side short.

// IsSide tells a side from a role, whose ID is never so small.
func IsSide(team uint64) bool { return team != 0 && team <= uint64(MaxTeams) }

// AnySide asks to be dealt one.
const AnySide = -1

// PickASide refuses a board until its player has picked. It has how many play for each side.
type PickASide []int

func (PickASide) Error() string { return "the player has to pick a side" }

func sidesOf(count int) (sides [MaxTeams]uint64) {
	for i := range min(max(count, 2), MaxTeams) {
		sides[i] = uint64(i + 1)
	}
	return sides
}

func sideSizes(t *core.Tx, e storage.Event) (sizes []int) {
	for i := range teamRoles(e.Plan) {
		_, players := TeamRanking(t, e.ID, i).Page(0, 0)
		sizes = append(sizes, players)
	}
	return sizes
}

// takeSide gives an entrant the side that they have picked, from 1, or else deals them one of the smallest.
func takeSide(t *core.Tx, e storage.Event, entrant *storage.Entrant, picked int) error {
	if teamIndex(e, *entrant) >= 0 {
		return nil
	}
	sizes := sideSizes(t, e)
	switch {
	case e.Plan.PickSides && picked == 0:
		return PickASide(sizes)
	case e.Plan.PickSides && picked > 0 && picked <= len(sizes):
		entrant.Team = uint64(picked)
	default: // at random among those, so that nobody can time their turn
		order := rand.Perm(len(sizes))
		entrant.Team = uint64(1 + slices.MinFunc(order, func(a, b int) int { return sizes[a] - sizes[b] }))
	}
	return nil
}
