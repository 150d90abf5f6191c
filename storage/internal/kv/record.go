package kv

import (
	"context"
	"errors"
	"fmt"
	"iter"
)

// The limits of a record, alike in every engine so that any record can move between them.
const (
	MaxKeySize   = 1 << 10
	MaxValueSize = 4 << 20
)

// FirstRecordKey is above the keys that describe a database. One that has no others counts as empty.
const FirstRecordKey = "\x01"

// Record is a key and its value. Its bytes are valid until the next record is read.
type Record struct {
	Key, Value []byte
}

// Records is a whole database in key order. An error ends it.
type Records = iter.Seq2[Record, error]

// All walks a database, until check refuses a record.
func All(ctx context.Context, db Engine, check func(Record) error) Records {
	return func(yield func(Record, error) bool) {
		stopped := errors.New("the loop has ended")
		err := db.Walk(ctx, func(r Record, _ int64) error {
			err := check(r)
			if err == nil && !yield(r, nil) {
				return stopped
			}
			return err
		})
		if err != nil && !errors.Is(err, stopped) {
			yield(Record{}, err)
		}
	}
}

// Validate says whether a record is within the limits.
func (r Record) Validate() error {
	switch {
	case len(r.Key) == 0 || len(r.Key) > MaxKeySize:
		return fmt.Errorf("a key has %d bytes, and must have 1 to %d", len(r.Key), MaxKeySize)
	case len(r.Value) == 0 || len(r.Value) > MaxValueSize:
		return fmt.Errorf("a value has %d bytes, and must have 1 to %d", len(r.Value), MaxValueSize)
	}
	return nil
}
