package storage

import (
	"github.com/fxamacker/cbor/v2"

	"mastermind/storage/internal/kv"
)

// Check, repair and restore go on past a damaged record, where a Table would fail its transaction.

// blank is the payload of a record without fields.
const blank = "\xa0"

// readRecord decodes a stored record, and takes a damaged one for absent.
func readRecord[R any](r kv.Record) (record R, found bool) {
	payload, err := unseal(r.Key, r.Value)
	found = err == nil && cbor.Unmarshal(payload, &record) == nil
	return record, found
}

// recordIn is readRecord for those to whom an absent record is a blank one.
func recordIn[R any](r kv.Record) R {
	record, _ := readRecord[R](r)
	return record
}

// peek is readRecord in a transaction.
func peek[R any](tx *Tx, k key) (record R, found bool) {
	return readRecord[R](kv.Record{Key: k, Value: tx.getSealed(k)})
}
