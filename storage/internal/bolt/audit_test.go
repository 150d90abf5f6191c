package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

// walkStopped audits a file that nothing has open, free list and all, and counts its records.
func walkStopped(t *testing.T, path string) (count int64, err error) {
	e, err := OpenReadOnly(path)
	if err != nil {
		return 0, err
	}
	defer e.Close()
	var audited int64
	err = e.Walk(t.Context(), func(_ kv.Record, total int64) error {
		count, audited = count+1, total
		return nil
	})
	if count != audited {
		t.Errorf("the audit counted %d records, and bbolt %d", audited, count)
	}
	return count, err
}

func TestAuditPassesWhateverBboltWrites(t *testing.T) {
	path, random := tempPath(t), rand.New(rand.NewPCG(5, 6))
	for round := range 40 {
		e := openAt(t, path)
		kvtest.Must(t, e.Update(t.Context(), 1, func(w kv.Writer) (err error) {
			// Long keys make the tree deep, and whole runs of deletions make its pages merge.
			first, step := random.IntN(2000), 1+random.IntN(3)
			last := first + random.IntN(2+60*round)
			if round%10 == 9 {
				first, last, step = round%20/10, 5000, 1
			}
			for i := first; i < last && err == nil; i += step {
				key := fmt.Appendf(nil, "%090d", i)
				if round%2 == 1 {
					err = w.Delete(key)
				} else {
					err = w.Put(key, make([]byte, 1+random.IntN(1<<random.IntN(14))))
				}
			}
			return err
		}))
		kvtest.Must(t, errors.Join(e.Walk(t.Context(), func(kv.Record, int64) error { return nil }), e.Close()))
		_, err := walkStopped(t, path)
		kvtest.Must(t, err)
	}
}

// FuzzDamage changes one byte behind the meta pages. A file that still passes
// must have all its records, and be fit to write to.
func FuzzDamage(f *testing.F) {
	const records = 100
	whole, page := read(f, stocked(f, records)), os.Getpagesize()
	for start := 2 * page; start < len(whole); start += page {
		for _, offset := range []int{0, 8, 10, 12, 15, 16, 20, 24, 28, 40} {
			f.Add(uint(start-2*page+offset), byte(1))
		}
	}
	f.Fuzz(func(t *testing.T, offset uint, mask byte) {
		content, path := bytes.Clone(whole), tempPath(t)
		content[2*page+int(offset%uint(len(whole)-2*page))] ^= mask
		kvtest.Must(t, os.WriteFile(path, content, 0o600))
		count, err := walkStopped(t, path)
		if isDamage(err) {
			return
		} else if err != nil || count != records {
			t.Fatalf("walked %d records of %d: %v", count, records, err)
		}
		e := openAt(t, path)
		e.db.NoSync = true
		kvtest.Must(t, e.Update(t.Context(), 1, func(w kv.Writer) (err error) {
			for i := 0; i < records && err == nil; i += 3 {
				err = w.Put(fmt.Appendf(nil, "key%05d", i), []byte("new"))
			}
			return err
		}))
	})
}
