package app

import (
	"math/rand/v2"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// A closed result is a fact. Only a moderator's correction changes it: no ban does, and no erasure.

// closed reports whether a ranking's day, season or event is over. The rankings without an end never are.
func (t *txn) closed(id storage.RankingID) bool {
	switch id.Kind() {
	case storage.SeasonRanking:
		return t.now >= t.seasonCloses(seasonOf(id))
	case storage.DailyRanking:
		return t.now >= t.dayCloses(league.Day(id.Period())) || int(id.Period()) <= t.settings().ClosedDay
	case storage.EventRanking, storage.TeamRanking:
		e, _ := t.Events().Get(id.Event())
		return !live(e)
	}
	return false
}

// shortBan is the longest ban that is taken for a pause, and not for a judgement on a player's results.
const shortBan = 7 * day

// keepsOut reports whether a ban costs its player their place in a ranking that has closed. A short one does so only in
// an event that is no longer than it, where a moderator can reinstate them.
func (t *txn) keepsOut(ban storage.Ban, id storage.RankingID) bool {
	var closed storage.Instant
	length := ban.Until.Sub(ban.At)
	long := ban.Until == 0 || length > shortBan
	switch id.Kind() {
	case storage.SeasonRanking:
		closed = t.seasonCloses(seasonOf(id))
	case storage.DailyRanking:
		closed = t.dayCloses(league.Day(id.Period()))
	default:
		e, _ := t.Events().Get(id.Event())
		closed, long = e.Ends, long || length >= e.Plan.Length
	}
	return long && ban.At <= closed && (ban.Until == 0 || closed < ban.Until)
}

// closeRanking gives their places back to those who were only hidden while it ran. The others stay out for good.
func (t *txn) closeRanking(id storage.RankingID) {
	for _, player := range t.Ranking(id).Hidden() {
		t.closePlace(id, player)
	}
}

func (t *txn) closePlace(id storage.RankingID, player uint64) {
	if ban, found := t.Bans().Get(player); !found || !t.keepsOut(ban, id) {
		t.Ranking(id).SetHidden(player, false)
	}
}

// newFormerPlayer is random, so that nothing links it to the player, or to their other places.
func newFormerPlayer() uint64 { return storage.FormerPlayer | rand.Uint64() }

// shownID is 0 for a former player.
func shownID(player uint64) uint64 {
	if player&storage.FormerPlayer != 0 {
		return 0
	}
	return player
}

// erased reports whether a player has erased their data here, but for what a ban needs.
func (t *txn) erased(player uint64) bool {
	var known bool
	var ban storage.Ban
	sound := t.Try(func() { // damage is no erasure
		_, known = t.Members().Get(player)
		ban, _ = t.Bans().Get(player)
	})
	return sound && (!known || ban.Erased)
}
