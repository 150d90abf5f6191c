package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"mastermind/storage/internal/disk"
)

// A file begins with two headers, bbolt's meta pages, and commits write them in turn. When one is damaged, bbolt
// silently uses the other, which may be a commit behind, and the next commit overwrites the evidence.
const (
	metaPageSizeOffset = 24
	metaCommitOffset   = 64
	metaChecksumOffset = 72
	metaSize           = 80
)

// HeaderCopy names the file that holds the headers as they were when one was found damaged.
// The damage is reported for as long as that file exists.
func HeaderCopy(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path + ".damaged-header"
}

// HeaderDamaged says whether a header is damaged, or was when a bot last met it. A bot may be using the file.
func HeaderDamaged(path string) (bool, error) {
	if _, err := os.Stat(HeaderCopy(path)); err == nil {
		return true, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return false, explain(path, err)
	}
	defer f.Close()
	const attempts = 3 // a read can meet a header that is half written
	for range attempts {
		if first, sound := readHeader(f, 0); sound {
			if _, sound := readHeader(f, int64(u32(first[metaPageSizeOffset:]))); sound {
				return false, nil
			}
		}
		time.Sleep(time.Millisecond)
	}
	return true, nil
}

func readHeader(f io.ReaderAt, offset int64) (header [metaSize]byte, sound bool) {
	_, err := f.ReadAt(header[:], offset)
	sum := fnv.New64a()
	sum.Write(header[headerSize:metaChecksumOffset])
	return header, err == nil && sum.Sum64() == u64(header[metaChecksumOffset:])
}

// guardHeaders reports a damaged header and keeps a copy of it. It must run before each commit, which would
// overwrite the header.
func (e *Engine) guardHeaders() error {
	var newest uint64
	damaged := false
	for page := range 2 {
		if header, sound := readHeader(e.db.handle, int64(page*e.db.pageSize)); sound {
			newest = max(newest, u64(header[metaCommitOffset:]))
		} else {
			damaged = true
		}
	}
	if damaged && !e.headerReported {
		e.log.Error("one of the database's two headers is damaged, so its last commit may be lost; " +
			"`mastermind check` reports this until you run `mastermind repair`")
		if err := e.db.copyHeaders(); err != nil {
			e.log.Error("cannot keep the damaged header, so `mastermind check` will not report it", "error", err)
		}
	}
	e.headerReported = damaged
	if damaged && newest < e.lastCommit { // bbolt would mix the older tree with the newer list of free pages
		return &DamageError{e.path, "the header of its last commit was lost while the bot ran, and a restart goes back one commit"}
	}
	return nil
}

func (f *file) copyHeaders() error {
	pages := make([]byte, 2*f.pageSize)
	if _, err := f.handle.ReadAt(pages, 0); err != nil {
		return fmt.Errorf("reading the headers: %w", err)
	}
	if err := disk.WriteNew(HeaderCopy(f.path), bytes.NewReader(pages)); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
