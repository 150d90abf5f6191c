package bolt

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sync/errgroup"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

func TestCompactLosesNothingThatIsWrittenMeanwhile(t *testing.T) {
	path := tempPath(t)
	abandoned := filepath.Join(filepath.Dir(path), ".games.db.123.partial")
	kvtest.Must(t, os.WriteFile(abandoned, nil, 0o600))
	e, want, random := openAt(t, path), map[string]string{}, rand.New(rand.NewPCG(1, 2))
	play := func() error {
		key, value := fmt.Sprint("key", random.IntN(50)), fmt.Sprint(random.Int())
		err := e.Update(t.Context(), 1, func(w kv.Writer) error {
			if want[key] = value; random.IntN(3) > 0 {
				return w.Put([]byte(key), []byte(value))
			}
			delete(want, key)
			return w.Delete([]byte(key))
		})
		return errors.Join(err, e.View(t.Context(), func(r kv.Reader) error {
			if got, _ := r.Get([]byte(key)); string(got) != want[key] {
				return fmt.Errorf("%s is %q, want %q", key, got, want[key])
			}
			return nil
		}))
	}
	var player errgroup.Group
	done := make(chan struct{})
	player.Go(func() (err error) {
		defer close(done)
		for i := 0; i < 400 && err == nil; i++ {
			err = play()
		}
		return err
	})
	for playing := true; playing; {
		kvtest.Must(t, e.Compact(t.Context(), kv.All(t.Context(), e, func(kv.Record) error { return nil })))
		select {
		case <-done:
			playing = false
		default:
		}
	}
	kvtest.Must(t, player.Wait())
	if _, err := openQuietly(path); !errors.Is(err, kv.ErrInUse) {
		t.Errorf("a second process got %v", err)
	}
	kvtest.Must(t, e.Close())

	got := map[string]string{}
	kvtest.Must(t, openAt(t, path).Walk(t.Context(), func(r kv.Record, _ int64) error {
		got[string(r.Key)] = string(r.Value)
		return nil
	}))
	if files, _ := os.ReadDir(filepath.Dir(path)); !maps.Equal(got, want) || len(files) != 1 {
		t.Errorf("the folder holds %v, and the file %v; want %v", files, got, want)
	}
}
