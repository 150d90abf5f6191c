package kvtest

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"

	"mastermind/storage/internal/kv"
)

// Hold keeps a scope busy until release is called.
func Hold(t testing.TB, db kv.Engine, scope uint64) (release func() error) {
	entered, released, done := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	go func() {
		done <- db.Update(context.WithoutCancel(t.Context()), scope, func(kv.Writer) error {
			close(entered)
			<-released
			return nil
		})
	}()
	select {
	case <-entered:
	case err := <-done:
		t.Fatal(err)
	}
	return func() error {
		close(released)
		return <-done
	}
}

func failureSparesItsNeighbours(t *testing.T, db kv.Engine) {
	var callers sync.WaitGroup
	for i := range 60 {
		callers.Go(func() {
			defer func() {
				if p := recover(); (p == i) != (i%3 == 2) {
					t.Errorf("caller %d recovered %v", i, p)
				}
			}()
			err := db.Update(t.Context(), 7, func(w kv.Writer) error {
				err := errors.Join(Increment("count")(w), w.Put(fmt.Append(nil, i), []byte("kept")))
				switch i % 3 {
				case 1:
					return errRefused
				case 2:
					panic(i)
				}
				return err
			})
			if (err == nil) != (i%3 == 0) || err != nil && !errors.Is(err, errRefused) {
				t.Errorf("caller %d got %v", i, err)
			}
		})
	}
	callers.Wait()
	for i := range 60 {
		if got := Get(t, db, fmt.Sprint(i)); (got != "") != (i%3 == 0) {
			t.Errorf("record %d is %q", i, got)
		}
	}
	if got := Get(t, db, "count"); got != "20" {
		t.Errorf("the count is %s, want 20", got)
	}
}

func oneScopeRunsOneAtATime(t *testing.T, db kv.Engine) {
	scopes := []uint64{0, 1, 1 << 63, 1<<64 - 1}
	var callers sync.WaitGroup
	for i := range 200 {
		scope := scopes[i%len(scopes)]
		callers.Go(func() {
			if err := db.Update(t.Context(), scope, Increment(fmt.Sprint(scope))); err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	for _, scope := range scopes {
		if got := Get(t, db, fmt.Sprint(scope)); got != "50" {
			t.Errorf("scope %d counted to %s, want 50", scope, got)
		}
	}
}

func viewIsASnapshot(t *testing.T, db kv.Engine) {
	saved := fill(t, db, 3)
	Must(t, db.View(t.Context(), func(r kv.Reader) error {
		Must(t, saved.compare(r, kv.Range{}))
		Put(t, db, "k00001", "changed")
		Put(t, db, "k99999", "added")
		return saved.compare(r, kv.Range{})
	}))
}

func changeGivenUpIsNotRun(t *testing.T, db kv.Engine) {
	release := Hold(t, db, 1)
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- db.Update(ctx, 1, Increment("count")) }()
	Get(t, db, "count") // gives it time to join the queue
	cancel()
	if err := <-done; !errors.Is(err, kv.ErrNotSaved) || !errors.Is(err, context.Canceled) {
		t.Errorf("Update = %v, want ErrNotSaved and its cause", err)
	}
	Must(t, release())
	Must(t, db.Update(t.Context(), 1, Increment("count")))
	if got := Get(t, db, "count"); got != "1" {
		t.Errorf("the count is %s, want 1", got)
	}
}

func readersPanicReachesTheCaller(t *testing.T, db kv.Engine) {
	Put(t, db, "k", "v")
	defer func() {
		if p := recover(); p != "a bug" {
			t.Errorf("recovered %v", p)
		}
		Put(t, db, "k", "still working")
	}()
	err := db.View(t.Context(), func(r kv.Reader) error {
		return r.Scan(kv.Range{}, func(_, _ []byte) bool { panic("a bug") })
	})
	t.Errorf("View returned %v", err)
}

func refusesWorkAfterClose(t *testing.T, db kv.Engine) {
	Must(t, db.Close())
	if err := db.Update(t.Context(), 1, Increment("count")); !errors.Is(err, kv.ErrNotSaved) {
		t.Errorf("Update = %v, want ErrNotSaved", err)
	}
	if err := db.View(t.Context(), func(kv.Reader) error { return nil }); !errors.Is(err, kv.ErrClosed) {
		t.Errorf("View = %v, want ErrClosed", err)
	}
}
