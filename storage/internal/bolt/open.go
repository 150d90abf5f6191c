package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

const (
	// lockWait outlasts a process that is just ending.
	lockWait = 500 * time.Millisecond
	// sampledRecords are read on opening: the whole of a small file, and a fixed cost in a large one.
	sampledRecords = 2000
)

// Open opens the file for this process alone, creating it if it is missing or
// has no bytes. It writes nothing to a file that it refuses.
func Open(path string, log *slog.Logger, onCommit func(time.Duration)) (*Engine, error) {
	size, err := examine(path)
	isNew := errors.Is(err, kv.ErrNoDatabase)
	if err != nil && !isNew {
		return nil, err
	}
	// The free list stays in the file (bbolt's default), or every start would read every page.
	db, err := openFile(path, bbolt.Options{InitialMmapSize: mapSize(size)})
	if err != nil {
		return nil, err
	}
	if isNew {
		if err := initialize(db); err != nil {
			return nil, errors.Join(explain(path, err), db.Close())
		}
	}
	return start(db, path, log, onCommit), nil
}

// OpenReadOnly opens a file that no bot is using, or returns kv.ErrNoDatabase.
func OpenReadOnly(path string) (*Engine, error) {
	db, _, err := openExisting(path, true)
	if err != nil {
		return nil, err
	}
	return start(db, path, slog.New(slog.DiscardHandler), func(time.Duration) {}), nil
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

// mapSize reserves address space, not memory. Enlarging the map makes a commit
// wait for every reader, a backup included, so it should hardly ever happen.
func mapSize(fileSize int64) int {
	switch {
	case runtime.GOOS == "windows": // there the file is as large as its map
		return int(min(fileSize, math.MaxInt))
	case strconv.IntSize == 32:
		return 256 << 20
	}
	return int(2*fileSize + 1<<30)
}

func examine(path string) (size int64, err error) {
	db, size, err := openExisting(path, true)
	if err != nil {
		return 0, err
	}
	return size, db.Close()
}

// openExisting opens a file read-only, which keeps bots from starting on it.
func openExisting(path string, withFreeList bool) (db *bbolt.DB, size int64, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0:
		return nil, 0, kv.ErrNoDatabase
	case err != nil:
		return nil, 0, explain(path, err)
	case !info.Mode().IsRegular():
		return nil, 0, fmt.Errorf("%s is a folder or a device, and the database must be a file", path)
	}
	db, err = openFile(path, bbolt.Options{ReadOnly: true, PreLoadFreelist: withFreeList})
	if err != nil {
		return nil, 0, err
	}
	if err := sample(db, path); err != nil {
		_ = db.Close() // nothing was written
		return nil, 0, err
	}
	return db, info.Size(), nil
}

func sample(db *bbolt.DB, path string) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer catchDamage(path, &err)
	info, err := os.Stat(path) // under the lock, so that it cannot be growing
	if err != nil {
		return explain(path, err)
	}
	return db.View(func(tx *bbolt.Tx) error {
		if tx.Size() > info.Size() {
			return &DamageError{path, fmt.Sprintf("it is cut short at %d of %d bytes", info.Size(), tx.Size())}
		}
		if first, _ := tx.Cursor().First(); first == nil && tx.ID() <= 1 {
			return kv.ErrNoDatabase // its maker died before the first commit
		}
		t, err := newTransaction(tx, path)
		if err != nil {
			return err
		}
		return t.Scan(kv.Range{Limit: sampledRecords}, func(_, _ []byte) bool { return true })
	})
}

func openFile(path string, options bbolt.Options) (db *bbolt.DB, err error) {
	var (
		file     *os.File
		wasBlank bool
	)
	options.Timeout, options.NoStatistics = lockWait, true
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		if file, err = os.OpenFile(name, flag, mode); err == nil {
			info, err := file.Stat()
			wasBlank = err == nil && info.Size() == 0
		}
		return file, err
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if p := recover(); p != nil {
			_ = file.Close()
			err = damage(path, p)
		}
	}()
	if db, err = bbolt.Open(path, disk.PrivateFile, &options); err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok && wasBlank && failed.Op == "write" {
			// Half a header, left by a full disk, would pass for damage ever after.
			_ = os.Truncate(path, 0)
		}
		return nil, explain(path, err)
	}
	// A restore may have put another file here while this one waited for its lock.
	opened, _ := file.Stat()
	if named, _ := os.Stat(path); !os.SameFile(opened, named) {
		return nil, errors.Join(explain(path, bolterrors.ErrTimeout), db.Close())
	}
	return db, nil
}

func explain(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is %w: is another mastermind running?", path, kv.ErrInUse)
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum),
		errors.Is(err, bolterrors.ErrVersionMismatch), isTooShort(err):
		return &DamageError{path, "its header is unreadable"}
	}
	return disk.Explain("use the database", path, err)
}

// isTooShort recognises an error for which bbolt has no variable.
func isTooShort(err error) bool {
	return strings.HasPrefix(err.Error(), "file size too small")
}
