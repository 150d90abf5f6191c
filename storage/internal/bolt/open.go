package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

// Open opens the file for this process alone, creating it if it is missing or
// has no bytes. It writes nothing to a file that it refuses.
func Open(path string, log *slog.Logger, onCommit func(time.Duration)) (*Engine, error) {
	size, err := examine(path)
	isNew := errors.Is(err, kv.ErrNoDatabase)
	if err != nil && !isNew {
		return nil, err
	}
	db, err := openMapped(path, size, log)
	if err != nil {
		return nil, err
	}
	if isNew {
		if err := initialize(db.DB); err != nil {
			return nil, errors.Join(explain(path, err), db.Close())
		}
	}
	e := start(db, log, onCommit)
	return e, e.guardHeaders()
}

// OpenReadOnly opens a file that no bot is using, or returns kv.ErrNoDatabase.
func OpenReadOnly(path string) (*Engine, error) {
	db, _, err := openExisting(path)
	if err != nil {
		return nil, err
	}
	return start(db, slog.New(slog.DiscardHandler), func(time.Duration) {}), nil
}

func initialize(db *bbolt.DB) error {
	db.AllocSize = 0
	err := db.Update(func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucketIfNotExists([]byte(bucketName))
		return err
	})
	if err != nil {
		return err
	}
	return disk.SyncFolder(filepath.Dir(db.Path()))
}

func examine(path string) (size int64, err error) {
	f, size, err := openExisting(path)
	if err != nil {
		return 0, err
	}
	return size, f.Close()
}

// openExisting opens a file read-only, which keeps bots from starting on it.
func openExisting(path string) (f *file, size int64, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0:
		return nil, 0, kv.ErrNoDatabase
	case err != nil:
		return nil, 0, explain(path, err)
	case !info.Mode().IsRegular():
		return nil, 0, fmt.Errorf("%s is a folder or a device, and the database must be a file", path)
	}
	if f, err = openFile(path, bbolt.Options{ReadOnly: true}); err != nil {
		return nil, 0, err
	}
	if err := f.sample(); err != nil {
		_ = f.Close() // nothing was written
		return nil, 0, err
	}
	return f, info.Size(), nil
}
