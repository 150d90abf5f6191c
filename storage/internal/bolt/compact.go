package bolt

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

// Compact replaces the file with a copy of its records, since bbolt neither shrinks a file nor clears what was deleted.
// Play goes on during the copy, and waits only for what it changed meanwhile.
// records must walk this engine, and not before it is asked to. An error from it leaves the file alone.
func (e *Engine) Compact(ctx context.Context, records kv.Records) error {
	path, err := filepath.EvalSymlinks(e.path)
	if err != nil {
		return err
	}
	disk.DeleteDrafts(path) // the lock on the file shows that nobody is writing them
	draft, err := disk.Draft(path)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	old, err := os.Stat(path)
	if err := cmp.Or(err, draft.Close()); err != nil {
		return err
	}
	_ = os.Chmod(draft.Name(), old.Mode()) // not every file system can

	e.trackChanges(map[string]bool{})
	defer e.trackChanges(nil)
	if err := load(draft.Name(), records); err != nil {
		return err
	}
	// A waiting lock would hold up every read behind a long backup.
	for !e.fileMu.TryLock() {
		select {
		case <-time.After(time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	defer e.fileMu.Unlock()
	e.commitMu.Lock()
	defer e.commitMu.Unlock()
	if err := cmp.Or(e.usable(ctx), e.guardHeaders()); err != nil { // a copy would hide a lost commit
		return err
	}
	return e.moveTo(draft.Name(), path, old.Size())
}

func (e *Engine) trackChanges(keys map[string]bool) {
	e.commitMu.Lock()
	defer e.commitMu.Unlock()
	e.changed = keys
}

// moveTo brings the copy up to date, and carries on in it.
func (e *Engine) moveTo(draft, path string, size int64) error {
	if runtime.GOOS == "windows" {
		size = 0 // there the file would grow to it
	}
	next, err := openMapped(draft, size, e.log)
	if err != nil {
		return err
	}
	next.AllocSize = 0
	// The empty commit completes the one that a damaged header falls back on.
	if err := cmp.Or(next.Update(e.copyChanges), putAll(next.DB, nil)); err != nil {
		return errors.Join(err, next.Close())
	}
	if runtime.GOOS == "windows" { // an open file cannot be renamed there
		err := errors.Join(next.Close(), e.db.Close(), os.Rename(draft, path))
		reopened, openErr := openMapped(e.path, size, e.log)
		if openErr == nil {
			e.db, e.lastCommit = reopened, 0
		}
		return errors.Join(err, openErr)
	}
	// Both files are locked, so no other process can come between.
	if err := os.Rename(draft, path); err != nil {
		return errors.Join(err, next.Close())
	}
	old := e.db
	next.path, e.db, e.lastCommit = e.path, next, 0
	return errors.Join(disk.SyncFolder(filepath.Dir(path)), old.Close())
}

func (e *Engine) copyChanges(to *bbolt.Tx) error {
	return e.db.View(func(from *bbolt.Tx) error {
		source, err := newTransaction(from, e.path)
		target, targetErr := newTransaction(to, e.path)
		if err := cmp.Or(err, targetErr); err != nil {
			return err
		}
		for key := range e.changed {
			value, err := source.Get([]byte(key))
			if err := cmp.Or(err, target.replace([]byte(key), bytes.Clone(value))); err != nil {
				return err
			}
		}
		return nil
	})
}
