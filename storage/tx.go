package storage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"mastermind/storage/internal/kv"
)

// Tx is a transaction in one scope: a server, or a user with their direct messages.
//
// Its methods return no errors. The first failure makes every later read come
// back empty, and is what Update or View returns. Asking for a damaged record
// is such a failure, so that nothing is concluded from its absence.
type Tx struct {
	scope  uint64
	reader kv.Reader
	writer kv.Writer // nil in a View
	log    *slog.Logger
	err    error

	changedRankings uint64 // a bit for each RankingKind

	skipped []string    // the damaged keys that Try has passed over
	lasting []kv.Record // the writes for the journal; a deletion has no value
	seeking uint64      // the player whose damaged records no walk may pass over
}

var errReadOnly = errors.New("a write in a read-only transaction")

// Update runs change once, after every earlier update of the scope, and returns
// when its writes are on disk. If change returns an error, none of them remain.
func (s *Store) Update(ctx context.Context, scope uint64, change func(*Tx) error) error {
	var entry journalEntry
	err := s.engine.Update(ctx, scope, func(w kv.Writer) error {
		tx := &Tx{scope: scope, reader: w, writer: w, log: s.log}
		err := tx.run(change)
		if entry.Changes = tx.lasting; len(entry.Changes) > 0 {
			entry.At, entry.Origin = s.Now().UnixNano(), s.origin // read inside, so that a scope's entries are in order
		}
		return err
	})
	if j := s.journal.Load(); j != nil && err == nil && len(entry.Changes) > 0 {
		j.add(entry)
	}
	return err
}

// View runs read on a snapshot.
func (s *Store) View(ctx context.Context, scope uint64, read func(*Tx) error) error {
	return s.engine.View(ctx, func(r kv.Reader) error {
		return (&Tx{scope: scope, reader: r, log: s.log}).run(read)
	})
}

func (tx *Tx) run(body func(*Tx) error) error {
	err := body(tx)
	if tx.err != nil {
		return tx.err // what body concluded may rest on a read that failed
	}
	return err
}

// Try runs read, for records that the caller can do without, and reports whether all that it read was sound. A
// damaged record does not fail the transaction here, but a later write to that record does.
func (tx *Tx) Try(read func()) (sound bool) {
	failedBefore := tx.err != nil
	read()
	damage, met := errors.AsType[damageError](tx.err)
	if !met || failedBefore {
		return true
	}
	tx.err, tx.skipped = nil, append(tx.skipped, string(damage))
	return false
}

// damageError is the key of a damaged record.
type damageError string

func (e damageError) Error() string { return fmt.Sprintf("%v (key %x)", ErrDamaged, string(e)) }

func (damageError) Unwrap() error { return ErrDamaged }

// Wipe deletes up to limit of the scope's records, and reports whether that was all.
func (tx *Tx) Wipe(limit int) (done bool) {
	return tx.Boards().running.Clear(limit) && tx.deleteAll(tx.scoped(), limit)
}

// ScopeEmpty reports whether the scope has no records. Running boards do not count, but each has a member.
func (tx *Tx) ScopeEmpty() bool { return len(tx.keys(tx.scoped().first(1))) == 0 }

func (tx *Tx) fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

func (tx *Tx) get(k key) (payload []byte, found bool) {
	value := tx.getSealed(k)
	if value == nil {
		return nil, false
	}
	payload, found = tx.open(k, value)
	if !found {
		tx.fail(damageError(k))
	}
	return payload, found
}

func (tx *Tx) getSealed(k key) []byte {
	if tx.err != nil {
		return nil
	}
	value, err := tx.reader.Get(k)
	tx.fail(err)
	return value
}

// open unseals a value. It only logs damage, and leaves the caller to decide whether that fails the
// transaction.
func (tx *Tx) open(k key, value []byte) (payload []byte, sound bool) {
	payload, err := unseal(k, value)
	if errors.Is(err, ErrDamaged) {
		tx.log.Error("a record is damaged; `mastermind check` lists it, and `mastermind repair` mends it", "key", fmt.Sprintf("%x", []byte(k)))
		if tx.seeking != 0 && mayName(kv.Record{Key: k, Value: value}, tx.seeking) {
			tx.fail(damageError(k))
		}
	} else {
		tx.fail(err)
	}
	return payload, err == nil
}

// scanSealed visits the records of a range as they are stored. visit must not read or write.
func (tx *Tx) scanSealed(r kv.Range, visit func(k, value []byte) bool) {
	if tx.err == nil {
		tx.fail(tx.reader.Scan(r, visit))
	}
}

// keys lists the keys of a range, those of damaged records too.
func (tx *Tx) keys(r kv.Range) (keys []key) {
	tx.scanSealed(r, func(k, _ []byte) bool {
		keys = append(keys, append(key(nil), k...))
		return true
	})
	return keys
}

func (tx *Tx) put(k key, payload []byte) {
	if slices.Contains(tx.skipped, string(k)) {
		tx.fail(damageError(k))
	}
	if tx.writable() {
		value := seal(k, payload)
		tx.fail(tx.writer.Put(k, value))
		tx.noteLasting(k, value)
	}
}

func (tx *Tx) delete(k key) {
	if tx.writable() {
		tx.fail(tx.writer.Delete(k))
		tx.noteLasting(k, nil)
	}
}

func (tx *Tx) deleteAll(prefix key, limit int) (done bool) {
	keys := tx.keys(prefix.first(limit))
	for _, k := range keys {
		tx.delete(k)
	}
	return len(keys) < limit
}

func (tx *Tx) writable() bool {
	if tx.writer == nil {
		tx.fail(errReadOnly)
	}
	return tx.err == nil
}
