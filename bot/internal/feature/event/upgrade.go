package event

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// UpgradeBan gives back the closed results that a ban took until its end. What a ban for good took was meant to stay
// so, and its player loses the points that others have since been given.
func UpgradeBan(t *core.Tx, player uint64, ban storage.Ban) {
	var events []storage.Event
	for stored := range t.Standings(player).All() {
		id := storage.RankingID(stored)
		if !rank.Closed(t, id) || !t.Ranking(id).IsHidden(player) {
			continue
		}
		e, _ := t.Events().Get(id.Event())
		if ban.Until != 0 && !rank.KeepsOut(t, ban, id) {
			t.Ranking(id).SetHidden(player, false)
			events = append(events, e)
		} else if entrant, _ := t.Entrants(e.ID).Get(player); setAward(t, player, &entrant, 0) {
			t.Entrants(e.ID).Put(player, entrant)
		}
	}
	for _, e := range events {
		if e.Stage == storage.Finished {
			reward(t, e)
			refreshPosts(t, e.ID, 0)
		}
	}
}

// UpgradeListings looks again at the entries in Discord's list that were made whoever could see their channels.
func UpgradeListings(t *core.Tx) {
	for _, e := range listed(t) {
		if e.Live() && e.Listing != 0 {
			t.Sync(storage.ListingChange, e.ID, 0)
		}
	}
}
