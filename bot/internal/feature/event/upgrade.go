package app

import "mastermind/storage"

// A database without a pulse was last used by a bot of format 1 or 2. Its records read as they are, but some of
// them follow older rules. Upgrading twice changes nothing more.

// upgrade takes one ban at a time, from a player on, and then the rest of a server.
func (t *txn) upgrade(from uint64) error {
	for player, ban := range t.Bans().From(from) {
		t.upgradeBan(player, ban)
		t.schedule(storage.AtOnce, storage.UpgradeServer, player+1)
		return nil
	}
	for role, holders := range t.Holders().All() {
		t.Holders().Put(role, holders) // without its retired fields, which name moderators
	}
	for _, e := range t.events() {
		if live(e) && e.Listing != 0 { // it was listed whoever could see its channel
			t.sync(storage.ListingChange, e.ID, 0)
		}
	}
	t.followClock()
	return nil
}

// upgradeBan gives back the closed results that a ban took until its end. What a ban for good took was meant to stay
// so, and its player loses the points that others have since been given.
func (t *txn) upgradeBan(player uint64, ban storage.Ban) {
	t.syncRolesOf(player)
	var events []storage.Event
	for stored := range t.Standings(player).All() {
		id := storage.RankingID(stored)
		if !t.closed(id) || !t.Ranking(id).IsHidden(player) {
			continue
		}
		e, _ := t.Events().Get(id.Event())
		if ban.Until != 0 && !t.keepsOut(ban, id) {
			t.Ranking(id).SetHidden(player, false)
			events = append(events, e)
		} else if entrant, _ := t.Entrants(e.ID).Get(player); t.setAward(player, &entrant, 0) {
			t.Entrants(e.ID).Put(player, entrant)
		}
	}
	for _, e := range events {
		if e.Stage == storage.Finished {
			t.reward(e)
			t.refreshPosts(e.ID, 0)
		}
	}
}
