package postgres

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"
	"testing"
	"time"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

var errRefused = errors.New("refused")

type call struct {
	scope  uint64
	change func(kv.Writer) error
}

// together lines the calls up in their order, as if every group were busy, and then lets them run.
func together(ctx context.Context, e *Engine, calls ...call) (wait func() []error) {
	q, errs := &e.queue, make([]error, len(calls))
	locked := func(do func()) {
		q.mu.Lock()
		defer q.mu.Unlock()
		do()
	}
	locked(func() { q.groups += maxGroups })
	var callers sync.WaitGroup
	for i, c := range calls {
		var before, now int
		locked(func() { before = len(q.waiting[c.scope]) })
		callers.Go(func() { errs[i] = e.Update(ctx, c.scope, c.change) })
		for now <= before {
			time.Sleep(10 * time.Microsecond)
			locked(func() { now = len(q.waiting[c.scope]) })
		}
	}
	locked(func() {
		q.groups -= maxGroups
		q.deal()
	})
	return func() []error {
		callers.Wait()
		return errs
	}
}

func TestScopesShareRoundTrips(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.With(t, pgtest.URL(t), "pool_max_conns", "1"))
	e := openAt(t, proxy.URL)
	var calls []call
	for scope := range uint64(maxScopes) {
		calls = append(calls, call{scope, kvtest.Increment(fmt.Sprint(scope))})
	}
	fewest := int64(100) // the first group prepares its statements, and any may follow a ping
	for range 4 {
		before := proxy.RoundTrips()
		kvtest.Must(t, errors.Join(together(t.Context(), e, calls...)()...))
		fewest = min(fewest, proxy.RoundTrips()-before)
	}
	if fewest != 3 {
		t.Errorf("%d moves with one read each took %d round trips, want 3", len(calls), fewest)
	}
	for _, c := range calls {
		if got := kvtest.Get(t, e, fmt.Sprint(c.scope)); got != "4" {
			t.Errorf("scope %d counted to %s, want 4", c.scope, got)
		}
	}
}

func TestCrowdInOneScopeSharesItsReads(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	e := openAt(t, proxy.URL)
	var calls []call
	for _, player := range rand.New(rand.NewPCG(1, 2)).Perm(200) {
		calls = append(calls, call{1, func(w kv.Writer) error {
			return errors.Join(kvtest.Increment("count")(w), kvtest.Increment(fmt.Sprint("player", player))(w))
		}})
	}
	before := proxy.RoundTrips()
	for range 2 { // the players are new, and then known
		kvtest.Must(t, errors.Join(together(t.Context(), e, calls...)()...))
	}
	if trips := proxy.RoundTrips() - before; trips >= 400 {
		t.Errorf("400 moves took %d round trips", trips)
	}
	wantCount(t, e, "400")
	for player := range len(calls) {
		if got := kvtest.Get(t, e, fmt.Sprint("player", player)); got != "2" {
			t.Errorf("player %d counted to %s, want 2", player, got)
		}
	}
}

func TestCrowdSeesWhatCameBefore(t *testing.T) {
	e, random := openAt(t, pgtest.URL(t)), rand.New(rand.NewPCG(3, 4))
	var model [300]string
	change := func(w kv.Writer) error {
		draft := model
		for range 6 {
			n := random.IntN(len(draft))
			key := fmt.Appendf(nil, "%03d", n)
			if value, err := w.Get(key); err != nil || string(value) != draft[n] {
				return fmt.Errorf("%s is %q, want %q: %w", key, value, draft[n], err)
			}
			if draft[n] = ""; random.IntN(3) == 0 {
				_ = w.Delete(key)
			} else {
				draft[n] = strconv.Itoa(random.Int())
				_ = w.Put(key, []byte(draft[n]))
			}
		}
		next := random.IntN(len(draft))
		var got, want string
		err := w.Scan(kv.Range{From: fmt.Appendf(nil, "%03d", next), Limit: 1}, func(_, value []byte) bool { got += string(value); return true })
		for ; want == "" && next < len(draft); next++ {
			want = draft[next]
		}
		if err != nil || got != want {
			return fmt.Errorf("a scan found %q, want %q: %w", got, want, err)
		}
		if random.IntN(4) == 0 {
			return errRefused
		}
		model = draft
		return nil
	}
	for range 8 {
		calls := make([]call, 40)
		for i := range calls {
			calls[i] = call{1, change}
		}
		for _, err := range together(t.Context(), e, calls...)() {
			if err != nil && !errors.Is(err, errRefused) {
				t.Fatal(err)
			}
		}
	}
}

func TestScopeHeldElsewhereHoldsUpNoOther(t *testing.T) {
	url := pgtest.URL(t)
	holder, e := openAt(t, url), openAt(t, url)
	release, ran := kvtest.Hold(t, holder, 1), make(chan struct{})
	wait := together(t.Context(), e, call{1, kvtest.Increment("count")}, call{2, func(w kv.Writer) error {
		close(ran)
		return kvtest.Increment("other")(w)
	}})
	<-ran
	kvtest.Must(t, holder.Update(t.Context(), 2, kvtest.Increment("other")))
	wantCount(t, e, "")
	kvtest.Must(t, errors.Join(release(), errors.Join(wait()...)))
	wantCount(t, e, "1")
	if got := kvtest.Get(t, e, "other"); got != "2" {
		t.Errorf("the other scope counted to %s, want 2", got)
	}
}

func TestProcessesThatWantTheSameScopesNeverDeadlock(t *testing.T) {
	const scopes, processes, rounds = 20, 3, 5
	url := pgtest.URL(t)
	var callers sync.WaitGroup
	for process := range uint64(processes) {
		e := openAt(t, url)
		for _, scope := range rand.New(rand.NewPCG(process, 1)).Perm(scopes) {
			callers.Go(func() {
				for range rounds {
					if err := e.Update(t.Context(), uint64(scope), kvtest.Increment(fmt.Sprint(scope))); err != nil {
						t.Error(err)
					}
				}
			})
		}
	}
	callers.Wait()
	e := openAt(t, url)
	for scope := range scopes {
		if got := kvtest.Get(t, e, fmt.Sprint(scope)); got != fmt.Sprint(processes*rounds) {
			t.Errorf("scope %d counted to %s", scope, got)
		}
	}
}

func TestUnconfirmedCommitReachesOnlyWhomItConcerns(t *testing.T) {
	proxy, limits := pgtest.NewProxy(t, pgtest.URL(t)), defaultLimits()
	limits.resolve = 300 * time.Millisecond
	e := openWith(t, proxy.URL, limits)
	refuse := func(kv.Writer) error { return errRefused }
	write := func(key string) func(kv.Writer) error {
		return func(w kv.Writer) error { return w.Put([]byte(key), []byte("1")) }
	}
	proxy.Spoil(pgtest.LoseAnswerAndServer)
	errs := together(t.Context(), e, call{1, write("count")}, call{1, refuse}, call{2, refuse}, call{3, write("other")})()
	for i, want := range []error{kv.ErrUnconfirmed, kv.ErrNotSaved, errRefused, kv.ErrUnconfirmed} {
		if !errors.Is(errs[i], want) {
			t.Errorf("update %d = %v, want %v", i, errs[i], want)
		}
	}
}

func TestCallerWhoGivesUpSparesTheGroup(t *testing.T) {
	e := openAt(t, pgtest.URL(t))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	e.queue.groups += maxGroups
	left := make(chan error)
	go func() {
		left <- e.Update(ctx, 1, func(w kv.Writer) error {
			cancel()
			return kvtest.Increment("other")(w)
		})
	}()
	for queued := false; !queued; time.Sleep(time.Millisecond) {
		e.queue.mu.Lock()
		if queued = len(e.queue.ready) > 0; queued {
			e.queue.groups -= maxGroups
		}
		e.queue.mu.Unlock()
	}
	kvtest.Must(t, together(t.Context(), e, call{2, kvtest.Increment("count")})()[0])
	if err := <-left; !errors.Is(err, kv.ErrNotSaved) || kvtest.Get(t, e, "other") != "" {
		t.Errorf("the caller who gave up got %v", err)
	}
	wantCount(t, e, "1")
}
