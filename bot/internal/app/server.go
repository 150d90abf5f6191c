package app

import (
	"context"
	"maps"
	"slices"

	"mastermind/storage"
)

// Reconcile takes the list of all servers that the bot is in. A server's data goes once it has
// been missing from every such list for serverRetention, which no outage lasts. The last day
// of that begins only with a list, so two faulty lists with a long downtime between erase nothing.
func (a *App) Reconcile(ctx context.Context, present []uint64) error {
	present = slices.Sorted(slices.Values(present))
	changed := map[uint64]storage.Server{}
	var expired []uint64
	err := a.read(ctx, everywhere, func(t *txn) error {
		for id, server := range t.Servers().All() {
			switch _, here := slices.BinarySearch(present, id); {
			case here && server.Left != 0:
				changed[id] = storage.Server{}
			case here:
			case server.Left == 0:
				changed[id] = storage.Server{Left: t.now}
			case server.Warned == 0 && t.now >= server.Left.Add(serverRetention-day):
				changed[id] = storage.Server{Left: server.Left, Warned: t.now}
			case server.Warned != 0 && t.now >= server.Warned.Add(day):
				expired = append(expired, id)
			}
		}
		return nil
	})
	each := func(servers []uint64, step func(*txn) bool) {
		for _, id := range servers {
			if err == nil {
				err = a.inBatches(ctx, id, step)
			}
		}
	}
	each(slices.Collect(maps.Keys(changed)), func(t *txn) bool { t.Servers().Put(t.scope, changed[t.scope]); return true })
	each(expired, (*txn).purge)
	return err
}

// purge erases a batch of a server's data. The server leaves the list last, so an interrupted purge resumes.
func (t *txn) purge() (done bool) {
	removed := 0
	for player := range t.Members().All() {
		t.Memberships(player).Delete(t.scope)
		t.Members().Delete(player)
		if removed++; removed == batch {
			return false
		}
	}
	if done = t.Wipe(batch); done {
		t.Servers().Delete(t.scope)
	}
	return done
}
