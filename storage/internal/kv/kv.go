// Package kv says what the store needs of an engine: an ordered, transactional
// key-value store that knows nothing of games.
package kv

import (
	"context"
	"slices"
)

// Engine is bbolt or PostgreSQL.
type Engine interface {
	// Update calls change at most once, and returns when its writes are on disk.
	// Updates of one scope run one after another, across processes too, and each
	// sees all that came before it. If change fails or panics, none of its writes
	// remain, and the error or the panic reaches the caller.
	Update(ctx context.Context, scope uint64, change func(Writer) error) error
	// View calls read with a consistent snapshot.
	View(ctx context.Context, read func(Reader) error) error
	// Walk visits every record of one snapshot in key order, with the number of
	// records in all. Unlike View, it may take as long as ctx allows.
	Walk(ctx context.Context, visit func(r Record, total int64) error) error
	Close() error
}

// Reader reads within a transaction. The bytes that it hands out must not be
// changed, and are valid until the transaction's next write or its end.
type Reader interface {
	// Get returns nil for a key that is absent.
	Get(key []byte) ([]byte, error)
	// Expect says that a key may soon be asked for, so that an engine across a network
	// can fetch many in one round trip. It changes no answer.
	Expect(key []byte)
	// Scan visits a range in byte order until visit returns false. visit must
	// not use the transaction.
	Scan(r Range, visit func(key, value []byte) bool) error
}

// Writer also writes, and reads its own writes. It may keep the slices that it
// is given until the transaction ends. A value is never empty.
type Writer interface {
	Reader
	Put(key, value []byte) error
	Delete(key []byte) error
}

// Range is the keys from From up to, but without, To. A nil To has no end.
type Range struct {
	From, To []byte
	Skip     int // keys to pass over first
	Limit    int // the most keys to visit; 0 is all
}

// Prefix returns the range of the keys that begin with prefix.
func Prefix(prefix []byte) Range {
	for last, b := range slices.Backward(prefix) {
		if b != 0xff {
			return Range{From: prefix, To: append(prefix[:last:last], b+1)}
		}
	}
	return Range{From: prefix}
}
