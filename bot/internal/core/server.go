package core

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"mastermind/storage"
)

// usedServers remembers which servers were used in this hour, so that each costs one look an hour.
type usedServers struct {
	mu   sync.Mutex
	hour time.Time
	ids  map[uint64]bool
}

// set notes or forgets a server, and reports whether it was noted before.
func (u *usedServers) set(now time.Time, id uint64, used bool) (before bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if hour := now.Truncate(time.Hour); !hour.Equal(u.hour) {
		u.hour, u.ids = hour, map[uint64]bool{}
	}
	before, u.ids[id] = u.ids[id], used
	return before
}

// NoteUse takes an interaction as proof that a server is alive. One that has
// the commands but not the bot's user is never in Discord's list of the bot's servers.
func (a *App) NoteUse(ctx context.Context, server uint64) {
	if server == 0 || a.used.set(a.Now(), server, true) {
		return
	}
	var record storage.Server
	err := a.store.View(ctx, server, func(tx *storage.Tx) error {
		tx.Try(func() { record, _ = tx.Servers().Get(server) }) // a damaged one never expires
		return nil
	})
	if err == nil && record.Left != 0 {
		err = a.store.Update(ctx, server, func(tx *storage.Tx) error {
			tx.Servers().Put(server, storage.Server{})
			return nil
		})
	}
	if err != nil {
		a.used.set(a.Now(), server, false) // the next interaction tries again
	}
}

// Reconcile takes the list of all servers that the bot is in. It erases a server that
// has been missing from every such list, and unused, for serverRetention.
func (a *App) Reconcile(ctx context.Context, present []uint64) error {
	present = slices.Sorted(slices.Values(present))
	listed := func(id uint64) bool {
		_, found := slices.BinarySearch(present, id)
		return found
	}
	var due []uint64
	err := ReadAll(ctx, a, Everywhere, (*Tx).Servers, func(t *Tx, id uint64, server storage.Server) {
		if next, expired := afterListing(t, server, listed(id)); expired || next != server {
			due = append(due, id)
		}
	})
	for _, id := range due {
		if ctx.Err() == nil {
			err = errors.Join(err, a.reconcileServer(ctx, id, listed(id)))
		}
	}
	return err
}

// afterListing returns a server's record after one more list. Its last day must begin and end with
// a list that lacks it, so that two faulty lists with a long downtime between them erase nothing.
func afterListing(t *Tx, server storage.Server, listed bool) (next storage.Server, expired bool) {
	switch {
	case listed:
		return storage.Server{}, false
	case server.Left == 0:
		server.Left = t.Now
	case server.Warned == 0 && t.Now >= server.Left.Add(serverRetention-Day):
		server.Warned = t.Now
	}
	return server, server.Warned != 0 && t.Now >= server.Warned.Add(Day)
}

// reconcileServer reads the record again, because the server may have been used since.
func (a *App) reconcileServer(ctx context.Context, id uint64, listed bool) error {
	var expired bool
	err := a.UpdateScope(ctx, id, func(t *Tx) error {
		if server, found := t.Servers().Get(id); found {
			server, expired = afterListing(t, server, listed)
			t.Servers().Put(id, server)
		}
		return nil
	})
	a.used.set(a.Now(), id, false)
	if err != nil || !expired {
		return err
	}
	return a.InBatches(ctx, id, purge)
}

// purge erases a batch of a server's data. The server leaves the list last, so an interrupted purge resumes.
func purge(t *Tx) (done bool) {
	more := VisitBatch(t.Members(), 0, func(player uint64, _ storage.Member) {
		t.Memberships(player).Delete(t.Scope)
		t.Members().Delete(player)
	})
	if done = more == 0 && t.Wipe(BatchSize); done {
		t.Servers().Delete(t.Scope)
	}
	return done
}
