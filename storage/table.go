package storage

import (
	"fmt"
	"iter"

	"github.com/fxamacker/cbor/v2"
)

// Table is the records of one type, by ID. They are stored as CBOR with numbered
// fields, so a record gains a field without a migration. A number is never reused.
type Table[R any] struct {
	tx     *Tx
	prefix key
}

// chunk is how many records All holds at a time.
const chunk = 256

// Get returns a record, or the zero value and false. A damaged one fails the transaction.
func (t Table[R]) Get(id uint64) (record R, found bool) {
	payload, found := t.tx.get(t.prefix.with(id))
	if !found {
		return record, false
	}
	return decode[R](t.tx, payload), true
}

// Put stores a record.
func (t Table[R]) Put(id uint64, record R) {
	t.tx.put(t.prefix.with(id), encode(t.tx, &record))
}

// Delete removes a record, if it is there.
func (t Table[R]) Delete(id uint64) { t.tx.delete(t.prefix.with(id)) }

// Clear deletes up to limit records, and reports whether that was all.
func (t Table[R]) Clear(limit int) (done bool) { return t.tx.deleteAll(t.prefix, limit) }

// IDs lists those of all records, the damaged ones too.
func (t Table[R]) IDs() (ids []uint64) {
	for _, k := range t.tx.keys(t.prefix.first(0)) {
		ids = append(ids, k.fromEnd(1))
	}
	return ids
}

// All yields the sound records in the order of their IDs. The loop may use the transaction.
func (t Table[R]) All() iter.Seq2[uint64, R] { return t.From(0) }

// From is All, without the records below an ID.
func (t Table[R]) From(id uint64) iter.Seq2[uint64, R] {
	type row struct {
		id     uint64
		record R
	}
	return func(yield func(uint64, R) bool) {
		r := t.prefix.first(chunk)
		r.From = t.prefix.with(id)
		for seen := chunk; seen == chunk; {
			var rows []row
			var after key
			seen = 0
			t.tx.scanSealed(r, func(k, value []byte) bool {
				seen++
				after = append(append(after[:0], k...), 0)
				if payload, sound := t.tx.open(k, value); sound {
					rows = append(rows, row{key(k).fromEnd(1), decode[R](t.tx, payload)})
				}
				return true
			})
			for _, row := range rows {
				if t.tx.err != nil || !yield(row.id, row.record) {
					return
				}
			}
			r.From = after
		}
	}
}

// Set is a table of IDs alone.
type Set = Table[struct{}]

func encode[R any](tx *Tx, record *R) []byte {
	payload, err := cbor.Marshal(record)
	tx.fail(err)
	return payload
}

func decode[R any](tx *Tx, payload []byte) (record R) {
	if err := cbor.Unmarshal(payload, &record); err != nil {
		tx.fail(fmt.Errorf("reading a %T: %w", record, err))
	}
	return record
}
