package app

import (
	"context"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// A database without a pulse was last used by a bot of format 1 or 2. Its records read as they are, but some of
// them follow older rules. Upgrading twice changes nothing more.

// scheduleUpgrades gives each server a timer that is due before any other.
func (a *App) scheduleUpgrades(ctx context.Context) error {
	var from uint64
	return a.inBatches(ctx, everywhere, func(t *txn) bool {
		from = visitBatch(t.Servers(), from, func(server uint64, _ storage.Server) {
			t.PutTimer(storage.Timer{Due: 1, Scope: server, Kind: storage.UpgradeServer})
		})
		return from == 0
	})
}

// upgrade takes one ban at a time, from a player on, and then the rest of a server.
func (t *txn) upgrade(from uint64) error {
	for player, ban := range t.Bans().From(from) {
		t.upgradeBan(player, ban)
		t.schedule(1, storage.UpgradeServer, player+1)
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
	t.passTitles()
	return nil
}

// upgradeBan gives back the closed results that a ban took until its end. What a ban for good took was meant to stay so.
func (t *txn) upgradeBan(player uint64, ban storage.Ban) {
	t.syncRolesOf(player)
	if ban.Until == 0 {
		return
	}
	var events []uint64
	for stored := range t.Standings(player).All() {
		id := storage.RankingID(stored)
		if !t.closed(id) {
			continue
		}
		e, _ := t.Events().Get(eventOfRanking(id))
		closes, length := e.Ends, e.Plan.Length
		switch id.Kind() {
		case storage.SeasonRanking:
			closes, length = t.seasonCloses(seasonOf(id)), month
		case storage.DailyRanking:
			closes, length = t.dayCloses(league.Day(id.Period())), day
		}
		if !keepsOut(ban, closes, length) && t.Ranking(id).SetHidden(player, false) && e.Stage == storage.Finished && !slices.Contains(events, e.ID) {
			events = append(events, e.ID)
		}
	}
	for _, id := range events {
		e, _ := t.Events().Get(id)
		t.reward(e)
		t.refreshPosts(id, 0)
	}
}
