package kv

import "errors"

// Errors of a write. Engines wrap them around the cause.
var (
	// ErrNotSaved means that nothing changed: the disk is full, or the database is out of reach.
	ErrNotSaved = errors.New("the change was not saved")
	// ErrUnconfirmed means that the commit was sent, and its fate could not be learned.
	ErrUnconfirmed = errors.New("the change may or may not have been saved")
)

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
