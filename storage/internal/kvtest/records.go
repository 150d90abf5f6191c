package kvtest

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mastermind/storage/internal/kv"
)

var errRefused = errors.New("refused")

type model map[string]string

func (m model) scan(r kv.Range) (pairs []string) {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if key >= string(r.From) && (r.To == nil || key < string(r.To)) {
			pairs = append(pairs, key+"="+m[key])
		}
	}
	pairs = pairs[min(r.Skip, len(pairs)):]
	if r.Limit > 0 {
		pairs = pairs[:min(r.Limit, len(pairs))]
	}
	return pairs
}

func (m model) compare(db kv.Reader, r kv.Range) error {
	var pairs []string
	err := db.Scan(r, func(key, value []byte) bool {
		pairs = append(pairs, string(key)+"="+string(value))
		return true
	})
	if want := m.scan(r); err == nil && !slices.Equal(pairs, want) {
		err = fmt.Errorf("Scan(%+v) gave %d records, want %d:\n%.40q\n%.40q", r, len(pairs), len(want), pairs, want)
	}
	return err
}

// step does one random thing to both the model and the transaction.
func (m model) step(w kv.Writer, random *rand.Rand) error {
	randomKey := func() []byte {
		key := make([]byte, 1+random.IntN(3))
		for i := range key {
			key[i] = "\x00aB\x80\xff"[random.IntN(5)] // a collation would sort these otherwise
		}
		return key
	}
	key := randomKey()
	switch random.IntN(8) {
	case 0, 1, 2:
		m[string(key)] = fmt.Sprintf("%0*d", random.IntN(400), random.Int())
		return w.Put(key, []byte(m[string(key)]))
	case 3:
		delete(m, string(key))
		return w.Delete(key)
	case 4:
		return m.compare(w, kv.Prefix(key[:1]))
	case 5:
		return m.compare(w, kv.Range{From: key, To: randomKey(), Skip: random.IntN(3), Limit: random.IntN(5)})
	}
	value, err := w.Get(key)
	if want, present := m[string(key)]; err == nil && (string(value) != want || present != (value != nil)) {
		err = fmt.Errorf("Get(%q) = %q, want %q", key, value, want)
	}
	return err
}

func behavesLikeASortedMap(t *testing.T, db kv.Engine) {
	random := rand.New(rand.NewPCG(1, 2))
	saved := model{}
	for range 120 {
		draft, refuse := maps.Clone(saved), random.IntN(3) == 0
		err := db.Update(t.Context(), 1, func(w kv.Writer) error {
			for range random.IntN(20) {
				if err := draft.step(w, random); err != nil {
					return err
				}
			}
			if refuse {
				return errRefused
			}
			return nil
		})
		if !refuse || !errors.Is(err, errRefused) {
			Must(t, err)
			saved = draft
		}
		Must(t, db.View(t.Context(), func(r kv.Reader) error { return saved.compare(r, kv.Range{}) }))
	}
}

func fill(t *testing.T, db kv.Engine, count int) model {
	saved := model{}
	Must(t, db.Update(t.Context(), 1, func(w kv.Writer) (err error) {
		for i := 0; i < count && err == nil; i++ {
			key, value := fmt.Sprintf("k%05d", i), fmt.Sprint(i)
			saved[key] = value
			err = w.Put([]byte(key), []byte(value))
		}
		return err
	}))
	return saved
}

func scansLongRanges(t *testing.T, db kv.Engine) {
	saved := fill(t, db, 5000)
	Must(t, db.View(t.Context(), func(r kv.Reader) error {
		for _, skip := range []int{0, 70, 4999, 5000} {
			for _, limit := range []int{0, 1, 64, 2048, 2049, 4096, 6000} {
				Must(t, saved.compare(r, kv.Range{Skip: skip, Limit: limit}))
			}
		}
		visits := 0
		err := r.Scan(kv.Range{}, func(_, _ []byte) bool {
			visits++
			return visits < 100
		})
		if visits != 100 {
			t.Errorf("a scan that was stopped at 100 made %d visits", visits)
		}
		return err
	}))
}

func enforcesTheLimits(t *testing.T, db kv.Engine) {
	longest, largest := make([]byte, kv.MaxKeySize), make([]byte, kv.MaxValueSize)
	_, _ = rand.NewChaCha8([32]byte{}).Read(longest) // so that it cannot be compressed
	for _, r := range []kv.Record{
		{Value: []byte("v")},
		{Key: []byte("k")},
		{Key: append(longest, 0), Value: []byte("v")},
		{Key: []byte("k"), Value: append(largest, 0)},
	} {
		if db.Update(t.Context(), 1, func(w kv.Writer) error { return w.Put(r.Key, r.Value) }) == nil {
			t.Errorf("saved a key of %d bytes with a value of %d", len(r.Key), len(r.Value))
		}
	}
	Put(t, db, string(longest), string(largest))
	if !bytes.Equal([]byte(Get(t, db, string(longest))), largest) {
		t.Error("the largest record did not read back")
	}
}

func walkIsASnapshot(t *testing.T, db kv.Engine) {
	saved := fill(t, db, 300)
	var pairs []string
	Must(t, db.Walk(t.Context(), func(r kv.Record, total int64) error {
		if len(pairs) == 0 {
			Put(t, db, "k00299", "changed during the walk")
		}
		pairs = append(pairs, string(r.Key)+"="+string(r.Value))
		if total != 300 {
			return fmt.Errorf("the total is %d, want 300", total)
		}
		return nil
	}))
	if !slices.Equal(pairs, saved.scan(kv.Range{})) {
		t.Errorf("walked %q", pairs)
	}
	if err := db.Walk(t.Context(), func(kv.Record, int64) error { return errRefused }); !errors.Is(err, errRefused) {
		t.Errorf("Walk = %v, want the visitor's error", err)
	}
}

func expectingChangesNoAnswer(t *testing.T, db kv.Engine) {
	Put(t, db, "a", "1")
	Put(t, db, "c", "3")
	read := func(r kv.Reader, want string) error {
		for _, key := range []string{"c", "b", "a", "c"} {
			r.Expect([]byte(key))
		}
		var got []string
		for _, key := range []string{"d", "a", "b", "c", "a"} {
			value, err := r.Get([]byte(key))
			if err != nil {
				return err
			}
			if value != nil {
				got = append(got, key+string(value))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
		return nil
	}
	Must(t, db.View(t.Context(), func(r kv.Reader) error { return read(r, "a1 c3 a1") }))
	Must(t, db.Update(t.Context(), 1, func(w kv.Writer) error {
		return errors.Join(read(w, "a1 c3 a1"), w.Put([]byte("b"), []byte("2")), w.Delete([]byte("a")), read(w, "b2 c3"))
	}))
}
