package upkeep

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/role"
	"mastermind/storage"
)

// A database without a pulse was last used by a bot of format 1 or 2. Its records read as they are, but some of
// them follow older rules. Upgrading twice changes nothing more.

// upgrade takes one ban at a time, from a player on, and then the rest of a server.
func upgrade(t *core.Tx, from uint64) error {
	for player, ban := range t.Bans().From(from) {
		role.SyncPlayer(t, player)
		event.UpgradeBan(t, player, ban)
		t.Schedule(storage.AtOnce, storage.UpgradeServer, player+1)
		return nil
	}
	for id, holders := range t.Holders().All() {
		t.Holders().Put(id, holders) // without its retired fields, which name moderators
	}
	event.UpgradeListings(t)
	followClock(t)
	return nil
}
