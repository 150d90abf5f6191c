package bolt

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

const (
	// loadChunk bounds the bytes, and so the memory, of each transaction of a restore.
	loadChunk = 4 << 20
	// loadFill leaves each page a little room, or the first move in it would split it.
	loadFill = 0.9
)

// Replace builds a compact file from records and puts it at path in one step,
// keeping the old one beside it. It fails with kv.ErrInUse while a bot has the
// file, and without overwrite, with kv.ErrNotEmpty.
func Replace(path string, records kv.Records, overwrite bool) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := claim(path, overwrite)
	if err != nil {
		return err
	}
	defer old.release()
	draft, err := disk.Draft(path)
	if err != nil {
		return disk.Explain("restore", path, err)
	}
	defer os.Remove(draft.Name())
	_ = draft.Close() // bbolt opens it again
	if err := load(draft.Name(), records); err != nil {
		return disk.Explain("restore", path, err)
	}
	if old.db == nil { // there was nothing to lock, so a bot may have come since
		if old, err = claim(path, overwrite); err != nil {
			return err
		}
		defer old.release()
	}
	if runtime.GOOS == "windows" {
		old.release() // an open file cannot be replaced there, which keeps a bot's file safe too
	}
	if err := swap(draft.Name(), path, old.occupied); err != nil {
		return disk.Explain("restore", path, err)
	}
	return nil
}

// target is the file that a restore will replace. No bot can start on it until release.
type target struct {
	db       *file // nil if it is missing or damaged
	occupied bool
}

func claim(path string, overwrite bool) (target, error) {
	db, _, err := openExisting(path)
	t := target{db: db}
	_, damaged := errors.AsType[*DamageError](err)
	switch {
	case err == nil:
		t.occupied = db.holdsRecords()
	case damaged:
		t.occupied = true
	case !errors.Is(err, kv.ErrNoDatabase):
		return t, err
	}
	if t.occupied && !overwrite {
		t.release()
		return t, fmt.Errorf("cannot restore %s: %w", path, kv.ErrNotEmpty)
	}
	return t, nil
}

func (t target) release() {
	if t.db != nil {
		_ = t.db.Close() // it was only read
	}
}

func (f *file) holdsRecords() (found bool) {
	err := f.View(func(tx *bbolt.Tx) error {
		t, err := newTransaction(tx, f.path)
		if err != nil {
			return err
		}
		return t.Scan(kv.Range{}, func(key, _ []byte) bool {
			found = string(key) >= kv.FirstRecordKey
			return !found
		})
	})
	return found || err != nil
}

func load(path string, records kv.Records) error {
	// Nobody sees this file until it is whole, so one sync at the end will do.
	db, err := bbolt.Open(path, disk.PrivateFile, &bbolt.Options{NoSync: true, NoStatistics: true})
	if err != nil {
		return err
	}
	defer db.Close()
	db.AllocSize = 0
	var (
		chunk []kv.Record
		size  int
	)
	for r, err := range records {
		if err != nil {
			return err
		}
		chunk = append(chunk, kv.Record{Key: bytes.Clone(r.Key), Value: bytes.Clone(r.Value)})
		size += len(r.Key) + len(r.Value)
		if size >= loadChunk {
			if err := putAll(db, chunk); err != nil {
				return err
			}
			chunk, size = chunk[:0], 0
		}
	}
	// If a header is damaged, bbolt falls back on the commit before the last. An extra, empty commit makes that
	// one complete too.
	if err := cmp.Or(putAll(db, chunk), putAll(db, nil)); err != nil {
		return err
	}
	return db.Sync()
}

func putAll(db *bbolt.DB, records []kv.Record) error {
	return db.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte(bucketName))
		if err != nil {
			return err
		}
		bucket.FillPercent = loadFill
		for _, r := range records {
			if err := bucket.Put(r.Key, r.Value); err != nil {
				return err
			}
		}
		return nil
	})
}

func swap(draft, path string, keepOld bool) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return disk.Publish(draft, path) // fails if a bot has just created the file
	}
	if keepOld {
		if err := setAside(path); err != nil {
			return err
		}
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	return disk.SyncFolder(filepath.Dir(path))
}

// setAside gives the file a second name, so that path is never without a database.
func setAside(path string) error {
	base := path + ".replaced-" + time.Now().UTC().Format("20060102T150405Z")
	aside := base
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			break
		}
		aside = fmt.Sprintf("%s-%d", base, n)
	}
	if os.Link(path, aside) == nil {
		return nil
	}
	return os.Rename(path, aside) // FAT and some network drives have no links
}
