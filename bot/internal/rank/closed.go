package rank

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// A closed result is a fact. Only a moderator's correction changes it: no ban does, and no erasure.

// Closed reports whether a ranking's day, season or event is over. The rankings without an end never are.
func Closed(t *core.Tx, id storage.RankingID) bool {
	switch id.Kind() {
	case storage.SeasonRanking:
		return t.Now >= core.SeasonCloses(t, SeasonOf(id))
	case storage.DailyRanking:
		return t.Now >= core.DayCloses(t, league.Day(id.Period())) || int(id.Period()) <= t.Settings().ClosedDay
	case storage.EventRanking, storage.TeamRanking:
		e, _ := t.Events().Get(id.Event())
		return !e.Live()
	}
	return false
}

// shortBan is the longest ban that is taken for a pause, and not for a judgement on a player's results.
const shortBan = 7 * core.Day

// KeepsOut reports whether a ban costs its player their place in a ranking that has closed. A short one does so only in
// an event that is no longer than it, where a moderator can reinstate them.
func KeepsOut(t *core.Tx, ban storage.Ban, id storage.RankingID) bool {
	closed, length := ClosesAt(t, id), ban.Until.Sub(ban.At)
	long := ban.Until == 0 || length > shortBan
	if e, found := t.Events().Get(id.Event()); found {
		long = long || length >= e.Plan.Length
	}
	return long && ban.At <= closed && (ban.Until == 0 || closed < ban.Until)
}

// ClosesAt is when a ranking's day, season or event is over.
func ClosesAt(t *core.Tx, id storage.RankingID) storage.Instant {
	switch id.Kind() {
	case storage.SeasonRanking:
		return core.SeasonCloses(t, SeasonOf(id))
	case storage.DailyRanking:
		return core.DayCloses(t, league.Day(id.Period()))
	}
	e, _ := t.Events().Get(id.Event())
	return e.Ends
}

// Close gives their places back to those who were only hidden while it ran. The others stay out for good.
func Close(t *core.Tx, id storage.RankingID) {
	for _, player := range t.Ranking(id).Hidden() {
		ClosePlace(t, id, player)
	}
}

// ClosePlace is Close for one player.
func ClosePlace(t *core.Tx, id storage.RankingID, player uint64) {
	if ban, found := t.Bans().Get(player); !found || !KeepsOut(t, ban, id) {
		t.Ranking(id).SetHidden(player, false)
	}
}

// Clear is the work of a timer that deletes a ranking, a batch at a time.
func Clear(t *core.Tx, id uint64) error {
	if !t.Ranking(storage.RankingID(id)).Clear(core.BatchSize) {
		t.Schedule(t.Now, storage.ClearRanking, id)
	}
	return nil
}

// ErasePlace hands a player's place to a former player or, with 0, to those below.
func ErasePlace(t *core.Tx, id storage.RankingID, player, former uint64) {
	if former == 0 {
		t.Ranking(id).Delete(player)
	} else {
		t.Ranking(id).Transfer(player, former)
	}
}
