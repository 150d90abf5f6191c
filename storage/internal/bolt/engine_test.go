package bolt

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "games.db") }

func openQuietly(path string) (*Engine, error) {
	return Open(path, slog.New(slog.DiscardHandler), func(time.Duration) {})
}

func openAt(t testing.TB, path string) *Engine {
	t.Helper()
	e, err := openQuietly(path)
	kvtest.Must(t, err)
	t.Cleanup(func() { e.Close() })
	return e
}

func countCommits(e *Engine) *atomic.Int64 {
	var commits atomic.Int64
	e.onCommit = func(time.Duration) { commits.Add(1) }
	return &commits
}

// together runs changes in one batch, in their order, and returns their errors.
func together(t *testing.T, e *Engine, changes ...func(kv.Writer) error) []error {
	release := kvtest.Hold(t, e, 1)
	answers := make([]chan error, len(changes))
	for i, change := range changes {
		answers[i] = make(chan error, 1)
		go func() { answers[i] <- e.Update(t.Context(), 1, change) }()
		for len(e.queue) <= i {
			runtime.Gosched()
		}
	}
	kvtest.Must(t, release())
	errs := make([]error, len(changes))
	for i, answer := range answers {
		errs[i] = <-answer
	}
	return errs
}

func TestContract(t *testing.T) {
	kvtest.Run(t, func(t *testing.T) kv.Engine { return openAt(t, tempPath(t)) })
}

func TestCrowdSharesACommit(t *testing.T) {
	e := openAt(t, tempPath(t))
	commits := countCommits(e)
	crowd := make([]func(kv.Writer) error, maxBatch+10)
	for i := range crowd {
		crowd[i] = kvtest.Increment("count")
	}
	kvtest.Must(t, errors.Join(together(t, e, crowd...)...))
	if got := kvtest.Get(t, e, "count"); got != fmt.Sprint(len(crowd)) || commits.Load() != 2 {
		t.Errorf("%d changes counted to %s in %d commits, want 2", len(crowd), got, commits.Load())
	}
}

func TestLoneWriteWaitsForNoClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, started := openAt(t, tempPath(t)), time.Now()
		kvtest.Put(t, e, "k", "v")
		if waited := time.Since(started); waited != 0 {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestBatchWithoutWritesCostsNoCommit(t *testing.T) {
	e := openAt(t, tempPath(t))
	commits := countCommits(e)
	together(t, e,
		func(w kv.Writer) error { return w.Delete([]byte("absent")) },
		func(w kv.Writer) error { return errors.Join(kvtest.Increment("count")(w), errors.New("refused")) },
	)
	if commits.Load() != 0 {
		t.Errorf("made %d commits", commits.Load())
	}
}

func TestFailedCommitWithdrawsTheRefusalsThatRestOnIt(t *testing.T) {
	e := openAt(t, tempPath(t))
	e.db.MaxSize = 1 << 20
	refused := errors.New("refused")
	refuse := func(kv.Writer) error { return refused }
	errs := together(t, e, refuse, func(w kv.Writer) error { return w.Put([]byte("big"), make([]byte, 2<<20)) }, refuse)
	if !errors.Is(errs[0], refused) || !errors.Is(errs[1], kv.ErrNotSaved) ||
		!errors.Is(errs[2], kv.ErrNotSaved) || errors.Is(errs[2], refused) {
		t.Errorf("got %q, want a refusal and then ErrNotSaved twice", errs)
	}
}

func TestWriterOutlivesAChangeThatEndsItsGoroutine(t *testing.T) {
	e := openAt(t, tempPath(t))
	err := e.Update(t.Context(), 1, func(kv.Writer) error {
		runtime.Goexit()
		return nil
	})
	if !errors.Is(err, kv.ErrNotSaved) {
		t.Errorf("Update = %v, want ErrNotSaved", err)
	}
	kvtest.Put(t, e, "k", "v")
}

func TestWalkGivesWayToACommitThatMustEnlargeTheMap(t *testing.T) {
	t.Parallel()
	path := stocked(t, 1000)
	db, err := openFile(path, bbolt.Options{}) // with no spare address space
	kvtest.Must(t, err)
	e := start(db, nil, func(time.Duration) {})
	defer e.Close()
	saved, begun := make(chan error, 1), false
	err = e.Walk(t.Context(), func(kv.Record, int64) error {
		if !begun {
			begun = true
			go func() {
				saved <- e.Update(t.Context(), 1, func(w kv.Writer) error { return w.Put([]byte("big"), make([]byte, 4<<20)) })
			}()
		}
		time.Sleep(50 * time.Millisecond)
		return nil
	})
	if !errors.Is(err, errWalkInterrupted) {
		t.Errorf("Walk = %v", err)
	}
	kvtest.Must(t, <-saved)
}

func TestFileIsPrivate(t *testing.T) {
	path := tempPath(t)
	openAt(t, path)
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is not private: %v, %v", info, err)
	}
}

func BenchmarkMove(b *testing.B) {
	for _, games := range []int{2000, 200_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) { kvtest.Moves(b, openAt(b, tempPath(b)), games) })
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, games := range []int{2000, 200_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			path := tempPath(b)
			e := openAt(b, path)
			kvtest.Stock(b, e, games)
			kvtest.Must(b, e.Close())
			for b.Loop() {
				e, err := openQuietly(path)
				kvtest.Must(b, err)
				kvtest.Must(b, e.Close())
			}
		})
	}
}
