package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

func stocked(t testing.TB, records int) (path string) {
	t.Helper()
	path = tempPath(t)
	e := openAt(t, path)
	kvtest.Must(t, e.Update(t.Context(), 1, func(w kv.Writer) (err error) {
		for i := 0; i < records && err == nil; i++ {
			err = w.Put(fmt.Appendf(nil, "key%05d", i), fmt.Appendf(nil, "%100d", i))
		}
		return err
	}))
	kvtest.Must(t, e.Close())
	return path
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	kvtest.Must(t, err)
	return content
}

func isDamage(err error) bool {
	_, ok := errors.AsType[*DamageError](err)
	return ok
}

func foreignDatabase(t *testing.T) []byte {
	path := tempPath(t)
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{NoFreelistSync: true}) // which opening would rewrite
	kvtest.Must(t, err)
	kvtest.Must(t, db.Update(func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket([]byte("recipes"))
		return err
	}))
	kvtest.Must(t, db.Close())
	return read(t, path)
}

// pageOf returns the offset of the page that holds a key.
func pageOf(content []byte, key string) int {
	return bytes.Index(content, []byte(key+" ")) / os.Getpagesize() * os.Getpagesize()
}

func TestUnfitFileIsRefusedUntouched(t *testing.T) {
	whole, page := read(t, stocked(t, 1000)), os.Getpagesize()
	scribbled := func(from, to int) []byte {
		content := bytes.Clone(whole)
		_, _ = rand.NewChaCha8([32]byte{}).Read(content[from:to])
		return content
	}
	for name, content := range map[string][]byte{
		"one byte":         whole[:1],
		"one page":         whole[:page],
		"only the headers": whole[:2*page],
		"half":             whole[:len(whole)/2],
		"three quarters":   whole[:len(whole)/4*3],
		"bad headers":      scribbled(0, 2*page),
		"bad body":         scribbled(2*page, len(whole)),
		"one bad page":     scribbled(pageOf(whole, "key00500"), pageOf(whole, "key00500")+page),
		"zeros":            make([]byte, len(whole)),
		"text":             bytes.Repeat([]byte("a shopping list\n"), 2000),
		"another program":  foreignDatabase(t),
	} {
		t.Run(name, func(t *testing.T) {
			path := tempPath(t)
			kvtest.Must(t, os.WriteFile(path, content, 0o600))
			_, err := openQuietly(path)
			if !isDamage(err) || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), "mastermind restore") {
				t.Errorf("Open = %v", err)
			}
			if !bytes.Equal(read(t, path), content) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestUnusablePathIsExplained(t *testing.T) {
	t.Parallel()
	held := tempPath(t)
	openAt(t, held)
	for path, want := range map[string]string{
		held:        "in use by another process",
		t.TempDir(): "is a folder",
		filepath.Join(t.TempDir(), "gone", "games.db"): "gone does not exist",
	} {
		if _, err := openQuietly(path); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("Open = %v, want the path and %q", err, want)
		}
	}
}

func TestUnfinishedNewFileIsTakenUp(t *testing.T) {
	blank, headersOnly := tempPath(t), tempPath(t)
	kvtest.Must(t, os.WriteFile(blank, nil, 0o600))
	db, err := bbolt.Open(headersOnly, 0o600, nil)
	kvtest.Must(t, err)
	kvtest.Must(t, db.Close())
	kvtest.Put(t, openAt(t, blank), "k", "v")
	kvtest.Put(t, openAt(t, headersOnly), "k", "v")
}

func TestDamagedPageSpoilsOnlyItsOwnRecords(t *testing.T) {
	path := stocked(t, 30*sampledPages)
	content := read(t, path)
	copy(content[pageOf(content, "key05900"):], "garbage in the header")
	kvtest.Must(t, os.WriteFile(path, content, 0o600))

	e := openAt(t, path)
	errs := together(t, e, kvtest.Increment("a"), kvtest.Increment("key05900"), kvtest.Increment("z"))
	if errs[0] != nil || !isDamage(errs[1]) || errs[2] != nil {
		t.Errorf("got %q, want only the second to fail", errs)
	}
	if err := e.Walk(t.Context(), func(kv.Record, int64) error { return nil }); !isDamage(err) {
		t.Errorf("Walk = %v", err)
	}
}

func TestFileCutShortWhileOpenGivesErrors(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a mapped file shrink")
	}
	for _, pages := range []int{0, 3} {
		e := openAt(t, stocked(t, 1000))
		err := e.View(t.Context(), func(r kv.Reader) error {
			value, err := r.Get([]byte("key00500"))
			kvtest.Must(t, errors.Join(err, os.Truncate(e.path, int64(pages*os.Getpagesize()))))
			return fmt.Errorf("read a value with checksum %d", crc32.ChecksumIEEE(value))
		})
		for range 3 {
			if !isDamage(err) {
				t.Errorf("with %d pages left, View = %v", pages, err)
			}
			if err := e.Update(t.Context(), 1, kvtest.Increment("count")); !isDamage(err) || !errors.Is(err, kv.ErrNotSaved) {
				t.Errorf("with %d pages left, Update = %v", pages, err)
			}
			err = e.View(t.Context(), func(kv.Reader) error { return nil })
		}
	}
}
