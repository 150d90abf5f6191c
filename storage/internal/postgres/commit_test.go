package postgres

import (
	"errors"
	"testing"
	"time"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

func TestStaleConnectionsHealUnnoticed(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	e := openAt(t, proxy.URL)
	var releases []func() error
	for scope := range uint64(2 * beginAttempts) {
		releases = append(releases, kvtest.Hold(t, e, scope))
	}
	for _, release := range releases {
		kvtest.Must(t, release())
	}
	proxy.SetDown(false)
	kvtest.Must(t, e.Update(t.Context(), 1, kvtest.Increment("count")))
	proxy.SetDown(false)
	wantCount(t, e, "1")
}

func TestOutageRefusesPlainlyAndHeals(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	e := openAt(t, proxy.URL)
	calls := 0
	for name, err := range map[string]error{
		"a change that hides its failed read": e.Update(t.Context(), 1, func(w kv.Writer) error {
			calls++
			proxy.SetDown(true)
			if value, _ := w.Get([]byte("game")); value == nil {
				return errors.New("no game is running")
			}
			return nil
		}),
		"Update": e.Update(t.Context(), 1, kvtest.Increment("count")),
		"View":   e.View(t.Context(), func(kv.Reader) error { return nil }),
	} {
		if !errors.Is(err, kv.ErrNotSaved) {
			t.Errorf("%s = %v, want ErrNotSaved", name, err)
		}
	}
	if calls != 1 {
		t.Errorf("the change ran %d times", calls)
	}
	proxy.SetDown(false)
	kvtest.Must(t, e.Update(t.Context(), 1, kvtest.Increment("count")))
	wantCount(t, e, "1")
}

func TestFateOfAnUnansweredCommitIsLearned(t *testing.T) {
	for name, c := range map[string]struct {
		fault pgtest.Fault
		want  error
		count string
	}{
		"commit lost":        {pgtest.LoseCommit, kv.ErrNotSaved, "1"},
		"server left asking": {pgtest.StrandCommit, kv.ErrNotSaved, "1"},
		"answer lost":        {pgtest.LoseAnswer, nil, "2"},
		"server lost too":    {pgtest.LoseAnswerAndServer, kv.ErrUnconfirmed, "2"},
	} {
		t.Run(name, func(t *testing.T) {
			proxy := pgtest.NewProxy(t, pgtest.With(t, pgtest.URL(t), "pool_max_conns", "1"))
			limits := defaultLimits()
			limits.silence = time.Hour // so that only the engine can end a stranded session
			if c.fault == pgtest.LoseAnswerAndServer {
				limits.resolve = 300 * time.Millisecond
			}
			e := openWith(t, proxy.URL, limits)
			kvtest.Must(t, e.Update(t.Context(), 1, kvtest.Increment("count")))
			proxy.Spoil(c.fault)
			if err := e.Update(t.Context(), 1, kvtest.Increment("count")); !errors.Is(err, c.want) {
				t.Errorf("Update = %v, want %v", err, c.want)
			}
			if !proxy.Struck() {
				t.Error("the fault never struck")
			}
			proxy.SetDown(false)
			wantCount(t, e, c.count)
		})
	}
}

func TestReusedTransactionIDIsNotMistakenForOurs(t *testing.T) {
	e := openAt(t, pgtest.URL(t))
	var id string
	kvtest.Must(t, e.pool.QueryRow(t.Context(),
		`INSERT INTO `+table+` VALUES ('k', 'theirs') RETURNING pg_current_xact_id()::text`).Scan(&id))
	for name, c := range map[string]struct {
		id, value string
		want      commitResult
	}{
		"its rows are ours":   {id, "theirs", saved},
		"its rows are not":    {id, "ours", unknown},
		"the crash forgot it": {id + "000", "ours", notSaved},
	} {
		d := pendingCommit{id: c.id, epoch: "before a crash", keys: [][]byte{[]byte("k")}, values: [][]byte{[]byte(c.value)}}
		if got, err := e.ask(t.Context(), d); got != c.want || err != nil {
			t.Errorf("%s: the result is %d (%v), want %d", name, got, err, c.want)
		}
	}
}

func TestRejectedWriteIsNotSaved(t *testing.T) {
	url := pgtest.URL(t)
	e := openAt(t, url)
	pgtest.Exec(t, url, `ALTER TABLE `+table+` ADD CHECK (key <> 'forbidden')`)
	if err := e.Update(t.Context(), 1, kvtest.Increment("forbidden")); !errors.Is(err, kv.ErrNotSaved) {
		t.Errorf("Update = %v, want ErrNotSaved", err)
	}
	kvtest.Must(t, e.Update(t.Context(), 1, kvtest.Increment("count")))
}
