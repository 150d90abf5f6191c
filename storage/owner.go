package storage

import (
	"context"
	"errors"
	"iter"
	"log/slog"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
)

const ownerKey = "\x00owner"

// Owner is who runs on a database. Each sends the waiting posts to its own platform, so they cannot share one.
type Owner string

// The owners.
const (
	NoOwner       Owner = "" // also of a database from before the mark, and where the mark is damaged
	BotOwner      Owner = "bot"
	TerminalOwner Owner = "terminal"
)

// Owner returns the database's mark. It is not bound to the scope.
func (tx *Tx) Owner() Owner {
	payload, _ := unseal([]byte(ownerKey), tx.getSealed(key(ownerKey)))
	return Owner(payload)
}

// PutOwner marks the database.
func (tx *Tx) PutOwner(owner Owner) { tx.put(key(ownerKey), []byte(owner)) }

// Scopes yields the servers, group chats and users that have records. It is not bound to the scope.
func (tx *Tx) Scopes() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for r := (key{tagScope}).first(1); ; {
			keys := tx.keys(r)
			if len(keys) == 0 {
				return
			}
			scope := keys[0].parts().scope
			next := kv.Prefix(scopeKey(scope)).To
			// A damaged key may have no scope, or be out of order.
			if string(next) <= string(r.From) || !yield(scope) {
				return
			}
			r.From = next
		}
	}
}

// Empty reports whether the database has no records but its notes about itself.
func (tx *Tx) Empty() bool {
	return len(tx.keys(kv.Range{From: []byte(kv.FirstRecordKey), Limit: 1})) == 0
}

// Peek is View, on a file that no process has open. Unlike Open, it changes
// no byte. It does not call read unless a database is in a file at location.
func Peek(ctx context.Context, location string, read func(*Tx) error) error {
	if !isPath(location) {
		return nil
	}
	engine, err := bolt.OpenReadOnly(location)
	if errors.Is(err, kv.ErrNoDatabase) {
		return nil
	} else if err != nil {
		return err
	}
	s := &Store{engine: engine, log: slog.New(slog.DiscardHandler)}
	return errors.Join(s.View(ctx, housekeepingScope, read), s.Close())
}
