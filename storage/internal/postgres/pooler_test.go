package postgres

import (
	"errors"
	"strings"
	"testing"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

const transactionMode = "pool_mode = transaction"

func TestContractBehindPgBouncer(t *testing.T) {
	kvtest.Run(t, func(t *testing.T) kv.Engine { return openAt(t, pgtest.PgBouncer(t, pgtest.URL(t), transactionMode)) })
}

func TestPgBouncerKeepsSchemaAndPresence(t *testing.T) {
	for name, settings := range map[string][]string{
		"session":             {"pool_mode = session"},
		"transaction":         {transactionMode, "server_round_robin = 1"},
		"search_path ignored": {transactionMode, "ignore_startup_parameters = search_path"},
	} {
		t.Run(name, func(t *testing.T) {
			direct := pgtest.URL(t)
			pooled := pgtest.PgBouncer(t, direct, settings...)
			restore := func() error {
				return Replace(t.Context(), pooled, func(yield func(kv.Record, error) bool) {
					yield(kv.Record{Key: []byte("count"), Value: []byte("7")}, nil)
				}, true)
			}
			bot := openAt(t, pooled)
			kvtest.Must(t, bot.Update(t.Context(), 1, kvtest.Increment("count")))
			reader, err := OpenReadOnly(t.Context(), direct)
			kvtest.Must(t, err)
			defer reader.Close()
			wantCount(t, reader, "1")
			if found, err := reader.HasBots(t.Context()); !found || !errors.Is(restore(), kv.ErrInUse) {
				t.Errorf("a running bot was overlooked: %v", err)
			}
			kvtest.Must(t, bot.Close())
			kvtest.Must(t, restore())
			wantCount(t, reader, "7")
		})
	}
}

func TestSettingsHoldBehindPgBouncer(t *testing.T) {
	e := openAt(t, pgtest.PgBouncer(t, pgtest.URL(t), transactionMode))
	var timeout string
	kvtest.Must(t, e.View(t.Context(), func(r kv.Reader) error {
		return r.(*transaction).conn.QueryRow(t.Context(), "SHOW idle_in_transaction_session_timeout").Scan(&timeout)
	}))
	if timeout != "5s" {
		t.Errorf("a frozen process would keep its lock for %s", timeout)
	}
}

func TestPgBouncerThatCannotServeIsNamed(t *testing.T) {
	direct := pgtest.URL(t)
	sharedDefault := pgtest.URL(t) // stands for the server's default schema
	openAt(t, sharedDefault)
	_, schema, _ := strings.Cut(Describe(sharedDefault), "search_path=")
	ignoring := "ignore_startup_parameters = search_path\n[databases]\nstranded = " + pgtest.Target(t, direct) +
		" connect_query='SET search_path = " + schema + "'"
	for want, url := range map[string]string{
		"statement pooling":   pgtest.PgBouncer(t, direct, "pool_mode = statement"),
		"refuses an option":   pgtest.With(t, pgtest.PgBouncer(t, direct, transactionMode), "work_mem", "1MB"),
		"ignores search_path": pgtest.With(t, pgtest.PgBouncer(t, direct, transactionMode, ignoring), "dbname", "stranded"),
	} {
		_, startErr := Open(t.Context(), url, nil)
		_, checkErr := OpenReadOnly(t.Context(), url)
		for _, err := range []error{startErr, checkErr} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want a mention of %q", err, want)
			}
		}
	}
}
