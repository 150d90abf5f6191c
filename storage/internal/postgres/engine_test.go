package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

func openWith(t *testing.T, url string, limits limits) *Engine {
	t.Helper()
	e, err := open(t.Context(), url, limits, true, func(time.Duration) {})
	kvtest.Must(t, err)
	t.Cleanup(func() { e.Close() })
	return e
}

func openAt(t *testing.T, url string) *Engine {
	t.Helper()
	return openWith(t, url, defaultLimits())
}

func wantCount(t *testing.T, e *Engine, want string) {
	t.Helper()
	if got := kvtest.Get(t, e, "count"); got != want {
		t.Errorf("the count is %q, want %q", got, want)
	}
}

func TestContract(t *testing.T) {
	kvtest.Run(t, func(t *testing.T) kv.Engine { return openAt(t, pgtest.URL(t)) })
}

func TestProcessesStartTogetherAndTakeTurns(t *testing.T) {
	url := pgtest.URL(t)
	var processes sync.WaitGroup
	for range 6 {
		processes.Go(func() {
			e, err := Open(t.Context(), url, func(time.Duration) {})
			if err != nil {
				t.Error(err)
				return
			}
			defer e.Close()
			for range 20 {
				if err := e.Update(t.Context(), 1, kvtest.Increment("count")); err != nil {
					t.Error(err)
				}
			}
		})
	}
	processes.Wait()
	wantCount(t, openAt(t, url), "120")
}

func TestSchemasShareNeitherRecordsNorLocks(t *testing.T) {
	one, other := openAt(t, pgtest.URL(t)), openAt(t, pgtest.URL(t))
	release := kvtest.Hold(t, one, 1)
	kvtest.Must(t, other.Update(t.Context(), 1, kvtest.Increment("count")))
	kvtest.Must(t, release())
	wantCount(t, one, "")
}

func TestMissingSchemaIsExplained(t *testing.T) {
	url := pgtest.With(t, pgtest.URL(t), "search_path", "nowhere")
	_, err := Open(t.Context(), url, nil)
	if !errors.Is(err, errCannotCreate) || !strings.Contains(err.Error(), "nowhere") {
		t.Errorf("Open = %v", err)
	}
}

func TestBusyScopeLeavesThePoolToOthers(t *testing.T) {
	e := openAt(t, pgtest.With(t, pgtest.URL(t), "pool_max_conns", "2"))
	release := kvtest.Hold(t, e, 1)
	var crowd sync.WaitGroup
	for range 10 {
		crowd.Go(func() {
			if err := e.Update(t.Context(), 1, kvtest.Increment("count")); err != nil {
				t.Error(err)
			}
		})
	}
	for range 10 {
		kvtest.Must(t, e.Update(t.Context(), 2, kvtest.Increment("other")))
	}
	kvtest.Must(t, release())
	crowd.Wait()
	wantCount(t, e, "10")
	if len(e.queue.waiting) != 0 {
		t.Errorf("%d idle scopes are remembered", len(e.queue.waiting))
	}
}

func TestFrozenProcessLosesItsLock(t *testing.T) {
	url, impatient := pgtest.URL(t), defaultLimits()
	impatient.silence = 500 * time.Millisecond
	frozen, other := openWith(t, url, impatient), openAt(t, url)
	err := frozen.Update(t.Context(), 1, func(w kv.Writer) error {
		kvtest.Must(t, other.Update(t.Context(), 1, kvtest.Increment("count")))
		return w.Put([]byte("count"), []byte("stale"))
	})
	if !errors.Is(err, kv.ErrNotSaved) {
		t.Errorf("the frozen process got %v, want ErrNotSaved", err)
	}
	wantCount(t, other, "1")
}

func TestWaitForALockIsBounded(t *testing.T) {
	url := pgtest.URL(t)
	holder, waiter := openAt(t, url), openAt(t, url)
	release := kvtest.Hold(t, holder, 1)
	waiter.limits.work = 200 * time.Millisecond
	if err := waiter.Update(t.Context(), 1, kvtest.Increment("count")); !errors.Is(err, kv.ErrNotSaved) {
		t.Errorf("Update = %v, want ErrNotSaved", err)
	}
	kvtest.Must(t, release())
	wantCount(t, holder, "")
}

func TestCommitsAreDurableWhateverTheServersDefault(t *testing.T) {
	e := openAt(t, pgtest.With(t, pgtest.URL(t), "synchronous_commit", "off"))
	var setting string
	kvtest.Must(t, e.pool.QueryRow(t.Context(), "SHOW synchronous_commit").Scan(&setting))
	if setting != "on" {
		t.Errorf("synchronous_commit is %s", setting)
	}
}

func TestWritesShareTheCommitsRoundTrip(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.With(t, pgtest.URL(t), "pool_max_conns", "1"))
	e := openAt(t, proxy.URL)
	move := func(w kv.Writer) error {
		err := kvtest.Increment("count")(w)
		for i := range 5 {
			err = errors.Join(err, w.Put(fmt.Append(nil, "put", i), []byte("v")), w.Delete(fmt.Append(nil, "gone", i)))
		}
		return err
	}
	fewest := int64(100) // the first move prepares its statements, and any may follow a ping
	for range 5 {
		before := proxy.RoundTrips()
		kvtest.Must(t, e.Update(t.Context(), 1, move))
		fewest = min(fewest, proxy.RoundTrips()-before)
	}
	if fewest != 3 {
		t.Errorf("a move with one read took %d round trips, want 3", fewest)
	}
}

func BenchmarkMove(b *testing.B) {
	e, err := Open(context.Background(), pgtest.URL(b), func(time.Duration) {})
	kvtest.Must(b, err)
	defer e.Close()
	kvtest.Moves(b, e, 2000)
}
