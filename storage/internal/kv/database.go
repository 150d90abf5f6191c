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

var (
	// ErrClosed is the cause of every failure after Close.
	ErrClosed = errors.New("the database is closed")
	// ErrInUse means that another process has the database to itself, or keeps this one from doing so.
	ErrInUse = errors.New("in use by another process")
	// ErrNoDatabase means that nothing has been created at a location yet.
	ErrNoDatabase = errors.New("there is no database yet")
	// ErrNotEmpty refuses to replace a database that holds something.
	ErrNotEmpty = errors.New("the database is not empty")
)

// Database is an engine that can also be read whole, for backups and checks.
type Database interface {
	Engine
	// Walk visits every record of one snapshot in key order, with the number of
	// records in all. Unlike View, it may take as long as ctx allows.
	Walk(ctx context.Context, visit func(r Record, total int64) error) error
}

// Record is a key and its value. Its bytes are valid until the next record is read.
type Record struct {
	Key, Value []byte
}

// Records is a whole database in key order. An error ends it.
type Records = iter.Seq2[Record, error]

// All walks a database, until check refuses a record.
func All(ctx context.Context, db Database, check func(Record) error) Records {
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

// NotSaved wraps ErrNotSaved around its cause.
func NotSaved(cause error) error {
	return notSavedError{cause}
}

// Cause undoes NotSaved, for work in which nobody was saving anything.
func Cause(err error) error {
	if wrapper, ok := errors.AsType[notSavedError](err); ok {
		return wrapper.cause
	}
	return err
}

type notSavedError struct{ cause error }

func (e notSavedError) Error() string   { return ErrNotSaved.Error() + ": " + e.cause.Error() }
func (e notSavedError) Unwrap() []error { return []error{ErrNotSaved, e.cause} }
