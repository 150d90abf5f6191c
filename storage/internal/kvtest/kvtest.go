// Package kvtest is the contract of package kv as tests, for every engine to pass.
package kvtest

import (
	"strconv"
	"testing"

	"mastermind/storage/internal/kv"
)

// Run tests an engine. open returns an empty database, and closes it after the test.
func Run(t *testing.T, open func(*testing.T) kv.Engine) {
	for name, test := range map[string]func(*testing.T, kv.Engine){
		"behaves like a sorted map":          behavesLikeASortedMap,
		"scans long ranges":                  scansLongRanges,
		"enforces the limits":                enforcesTheLimits,
		"a failure spares its neighbours":    failureSparesItsNeighbours,
		"one scope runs one at a time":       oneScopeRunsOneAtATime,
		"a view is a snapshot":               viewIsASnapshot,
		"expecting changes no answer":        expectingChangesNoAnswer,
		"a walk is a snapshot":               walkIsASnapshot,
		"a change given up is not run":       changeGivenUpIsNotRun,
		"a panic in a reader reaches caller": readersPanicReachesTheCaller,
		"refuses work after Close":           refusesWorkAfterClose,
	} {
		t.Run(name, func(t *testing.T) { test(t, open(t)) })
	}
}

// Put saves one record.
func Put(t testing.TB, db kv.Engine, key, value string) {
	t.Helper()
	Must(t, db.Update(t.Context(), 1, func(w kv.Writer) error { return w.Put([]byte(key), []byte(value)) }))
}

// Get returns a value, or "" if there is none.
func Get(t testing.TB, db kv.Engine, key string) (value string) {
	t.Helper()
	Must(t, db.View(t.Context(), func(r kv.Reader) error {
		found, err := r.Get([]byte(key))
		value = string(found)
		return err
	}))
	return value
}

// Increment is a change that adds one to the decimal number at key.
func Increment(key string) func(kv.Writer) error {
	return func(w kv.Writer) error {
		value, err := w.Get([]byte(key))
		if err != nil {
			return err
		}
		n, _ := strconv.Atoi(string(value)) // an absent key counts as 0
		return w.Put([]byte(key), []byte(strconv.Itoa(n+1)))
	}
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
