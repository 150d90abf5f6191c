package storage

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"mastermind/storage/internal/kv"
)

// ErasureMemory is how long the note of an erasure is kept, and so the age of the oldest backup that is safe to restore.
const ErasureMemory = 400 * 24 * time.Hour

// Erased holds, by HashPlayer, when players last erased their data, so that a restore can erase it again.
// It is not bound to the scope.
func (tx *Tx) Erased() Table[Instant] { return Table[Instant]{tx, key{tagErased}} }

// HashPlayer has no key, since the note of an erasure must match the backups of any database.
func HashPlayer(player uint64) uint64 {
	sum := sha256.Sum256(key("erased").with(player))
	return binary.BigEndian.Uint64(sum[:])
}

// Seek makes a walk over a table fail at a damaged record that may name a player, where it would pass over it.
func (tx *Tx) Seek(player uint64) { tx.seeking = player }

func mayName(r kv.Record, player uint64) bool {
	id := key{}.with(player)
	return bytes.Contains(r.Key, id) || bytes.Contains(r.Value, id)
}
