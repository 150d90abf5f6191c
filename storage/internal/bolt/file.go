package bolt

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

const (
	// lockWait gives a process that is just ending time to release the file.
	lockWait = 500 * time.Millisecond
	// sampledPages are audited on opening: the whole of a small file, and a fixed cost in a large one.
	sampledPages = 200
)

// file is a bbolt database and the handle beneath it.
type file struct {
	*bbolt.DB
	handle   *os.File
	path     string
	pageSize int
}

func openFile(path string, options bbolt.Options) (_ *file, err error) {
	f, wasEmpty := &file{path: path}, false
	options.Timeout, options.NoStatistics = lockWait, true
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		if f.handle, err = os.OpenFile(name, flag, mode); err == nil {
			info, err := f.handle.Stat()
			wasEmpty = err == nil && info.Size() == 0
		}
		return f.handle, err
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if p := recover(); p != nil {
			_ = f.handle.Close() // nothing was written
			err = damage(path, p)
		}
	}()
	if f.DB, err = bbolt.Open(path, disk.PrivateFile, &options); err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok && wasEmpty && failed.Op == "write" {
			// A full disk left half a header, which every later start would take for damage.
			_ = os.Truncate(path, 0)
		}
		return nil, explain(path, err)
	}
	f.pageSize = f.Info().PageSize
	// A restore may have put another file here while this one waited for its lock.
	opened, _ := f.handle.Stat()
	if named, _ := os.Stat(path); !os.SameFile(opened, named) {
		return nil, errors.Join(explain(path, bolterrors.ErrTimeout), f.Close())
	}
	return f, nil
}

// sample says whether a file that is open read-only is ours, and looks sound.
func (f *file) sample() error {
	info, err := f.handle.Stat()
	if err != nil {
		return explain(f.path, err)
	}
	return f.View(func(tx *bbolt.Tx) error {
		if tx.Size() > info.Size() {
			return &DamageError{f.path, fmt.Sprintf("it is cut short at %d of %d bytes", info.Size(), tx.Size())}
		}
		if _, err := auditFile(context.Background(), f, tx, sampledPages); err != nil {
			return err
		}
		if tx.ID() <= 1 && tx.Bucket([]byte(bucketName)) == nil {
			return kv.ErrNoDatabase // the process that created it ended before the first commit
		}
		_, err := newTransaction(tx, f.path)
		return err
	})
}

func explain(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is %w: is another mastermind running?", path, kv.ErrInUse)
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum),
		errors.Is(err, bolterrors.ErrVersionMismatch), isTooShort(err):
		return &DamageError{path, "its header is unreadable"}
	case errors.Is(err, syscall.ENOMEM):
		return fmt.Errorf("cannot map %s into memory (%w): the process needs address space for the whole file; "+
			"raise `ulimit -v`, or LimitAS under systemd", path, err)
	}
	return disk.Explain("use the database", path, err)
}

// isTooShort recognises an error for which bbolt has no variable.
func isTooShort(err error) bool {
	return strings.HasPrefix(err.Error(), "file size too small")
}
