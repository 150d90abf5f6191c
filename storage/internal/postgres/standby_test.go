package postgres

import (
	"errors"
	"net/url"
	"testing"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

// demote makes each of the pool's sessions refuse writes, as after a failover. New ones take them.
func demote(t *testing.T, e *Engine) {
	t.Helper()
	for range e.pool.Config().MaxConns {
		conn, err := e.pool.Acquire(t.Context())
		kvtest.Must(t, err)
		defer conn.Release()
		_, err = conn.Exec(t.Context(), "SET default_transaction_read_only = on")
		kvtest.Must(t, err)
	}
}

func TestAWriteToAStandbyIsRetriedOnANewConnection(t *testing.T) {
	e := openAt(t, pgtest.With(t, pgtest.URL(t), "pool_max_conns", "5"))
	demote(t, e)
	runs := 0
	kvtest.Must(t, e.Update(t.Context(), 1, func(w kv.Writer) error {
		runs++
		return kvtest.Increment("count")(w)
	}))
	if wantCount(t, e, "1"); runs != 1 {
		t.Errorf("the change ran %d times", runs)
	}
}

func TestWithOnlyAStandbyReadsGoOn(t *testing.T) {
	url := pgtest.URL(t)
	kvtest.Put(t, openAt(t, url), "count", "1")
	e := openAt(t, pgtest.With(t, url, "default_transaction_read_only", "on"))
	if err := e.Update(t.Context(), 1, kvtest.Increment("count")); !errors.Is(err, kv.ErrNotSaved) {
		t.Errorf("got %v", err)
	}
	wantCount(t, e, "1")
}

func TestOfSeveralHostsOnlyOneThatTakesWritesIsUsed(t *testing.T) {
	u, err := url.Parse(pgtest.NewProxy(t, pgtest.URL(t)).URL)
	kvtest.Must(t, err)
	second, err := url.Parse(pgtest.NewProxy(t, u.String()).URL)
	kvtest.Must(t, err)
	u.Host += "," + second.Host
	openAt(t, u.String())

	standbys := u.String() + "&default_transaction_read_only=on"
	if e, err := OpenReadOnly(t.Context(), standbys); err == nil {
		t.Error("a standby was chosen", e.Close())
	}
	openAt(t, standbys+"&target_session_attrs=any")
}
