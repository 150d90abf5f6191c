package app

import "mastermind/storage"

// firstPlaced lists who is in first place. That takes points in a season, and a solved board elsewhere.
func (t *txn) firstPlaced(id storage.RankingID) (players []uint64) {
	places, _ := t.Ranking(id).Page(0, maxRoleWinners)
	for _, place := range places {
		if place.Rank == 1 && canWin(id, place.Standing) {
			players = append(players, place.Player)
		}
	}
	return players
}

func canWin(id storage.RankingID, s storage.Standing) bool {
	return s.Count > 0 || id.Kind() == storage.SeasonRanking && s.Score > 0
}

// wouldBeFirst reports whether a player is in first place, or would be but for a ban.
func (t *txn) wouldBeFirst(id storage.RankingID, player uint64) bool {
	standing, _ := t.Ranking(id).Get(player)
	first, _ := t.Ranking(id).Page(0, 1)
	return canWin(id, standing) && (len(first) == 0 || standing.Score >= first[0].Score)
}
