package rank

import (
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// MaxRoleWinners bounds a tie for first place.
const MaxRoleWinners = 25

// PrizePlaces is how many places a prize is likely to be for.
const PrizePlaces = 3

// FirstPlaced lists who is in first place. That takes points in a season, and a solved board elsewhere.
func FirstPlaced(t *core.Tx, id storage.RankingID) []uint64 { return FirstPlaces(t, id, 1) }

// FirstPlaces is FirstPlaced, down to a rank.
func FirstPlaces(t *core.Tx, id storage.RankingID, last int) (players []uint64) {
	places, _ := t.Ranking(id).Page(0, MaxRoleWinners)
	for _, place := range places {
		if place.Rank <= last && canWin(id, place.Standing) {
			players = append(players, place.Player)
		}
	}
	return players
}

func canWin(id storage.RankingID, s storage.Standing) bool {
	return s.Count > 0 || id.Kind() == storage.SeasonRanking && s.Score > 0
}
