package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A pooler such as PgBouncer may give each transaction another session. Behind one, therefore,
// no statement is prepared, settings last for one transaction, and so do locks.

const (
	searchPathOption = "search_path"
	// presenceInterval is the time between signs of life on the connection that holds the presence lock.
	presenceInterval = 2 * time.Second
)

// route is how the server is reached.
type route struct {
	pooled     bool
	searchPath string // the URL's, if a pooler did not pass it on
}

// dial connects, and adapts config to a pooler if it finds one.
func dial(ctx context.Context, config *pgx.ConnConfig) (*pgx.Conn, route, error) {
	wanted := config.RuntimeParams[searchPathOption]
	conn, err := pgx.ConnectConfig(ctx, config)
	refused := wanted != "" && isRefusedOption(err)
	if refused {
		delete(config.RuntimeParams, searchPathOption)
		conn, err = pgx.ConnectConfig(ctx, config)
	}
	if isRefusedOption(err) {
		return nil, route{}, fmt.Errorf("a connection pooler refuses an option in the URL; remove it, or connect directly: %w", err)
	} else if err != nil {
		return nil, route{}, err
	}

	// A pooler makes up the process ID that it gives its client.
	var process uint32
	var current string
	var hasTable bool
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid(), current_setting('search_path'), to_regclass('`+table+`') IS NOT NULL`,
		pgx.QueryExecModeSimpleProtocol).Scan(&process, &current, &hasTable)
	if err == nil && !refused && process == conn.PgConn().PID() {
		return conn, route{}, nil
	}
	_ = conn.Close(ctx) // it has the wrong mode, or has failed
	if err != nil {
		return nil, route{}, err
	}
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	if conn, err = pgx.ConnectConfig(ctx, config); err != nil {
		return nil, route{}, err
	}
	r := route{pooled: true, searchPath: wanted}
	if wanted != "" && wanted != current && !refused && hasTable {
		if err := r.ruleOutStrandedTable(ctx, conn); err != nil {
			_ = conn.Close(ctx) // the first error says more
			return nil, route{}, err
		}
	}
	return conn, r, nil
}

func isRefusedOption(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && strings.Contains(refusal.Message, "unsupported startup parameter")
}

// ruleOutStrandedTable keeps the bot from starting empty beside games that were saved while the pooler ignored search_path.
func (r route) ruleOutStrandedTable(ctx context.Context, conn *pgx.Conn) error {
	var hasTable bool
	batch := r.batch()
	batch.Queue(`SELECT to_regclass('` + table + `') IS NOT NULL`).QueryRow(func(row pgx.Row) error { return row.Scan(&hasTable) })
	if err := conn.SendBatch(ctx, batch).Close(); err != nil || hasTable {
		return err
	}
	return errors.New("a connection pooler ignores search_path, and the default schema holds games while the named one holds none; " +
		"to use those games, remove search_path from the URL, or to start anew, run `mastermind` once without the pooler")
}

// batch begins a batch, which is one transaction, in the URL's schema.
func (r route) batch() *pgx.Batch {
	var batch pgx.Batch
	if r.searchPath != "" {
		batch.Queue(`SELECT set_config('search_path', $1, true)`, r.searchPath)
	}
	return &batch
}

// localSettings are those of configureSession, for one transaction. Unlike a SELECT, SET takes no snapshot.
func localSettings(at installation, limits limits) []string {
	settings := []string{
		"SET LOCAL search_path = " + at.schema,
		"SET LOCAL idle_in_transaction_session_timeout = " + milliseconds(limits.silence),
		"SET LOCAL statement_timeout = " + milliseconds(limits.work),
		"SET LOCAL enable_seqscan = off",
		"SET LOCAL enable_bitmapscan = off",
		"SET LOCAL jit = off",
	}
	if at.asyncCommits {
		settings = append(settings, "SET LOCAL synchronous_commit = on")
	}
	return settings
}

// holdPresence holds the presence lock until leave, in a transaction that stays open and so keeps its
// session. That transaction has no snapshot and no ID, so it does not hold up vacuuming.
func holdPresence(ctx context.Context, config *pgx.ConnConfig, locks locks) (leave func(), err error) {
	conn, err := takePresence(ctx, config, locks)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	left := make(chan struct{})
	go func() {
		defer close(left)
		for {
			select {
			case <-time.After(presenceInterval):
			case <-ctx.Done():
				disconnect(conn)
				return
			}
			if conn == nil || ping(ctx, conn) != nil {
				disconnect(conn)
				conn, _ = takePresence(ctx, config, locks) // on failure the next round tries again; moves report the outage
			}
		}
	}()
	return func() {
		cancel()
		<-left
	}, nil
}

func takePresence(ctx context.Context, config *pgx.ConnConfig, locks locks) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, config.ConnectTimeout+connectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	var admitted bool
	high, low := locks.presence()
	_, err = conn.Exec(ctx, beginUpdate+"; SET LOCAL idle_in_transaction_session_timeout = '1min'", pgx.QueryExecModeSimpleProtocol)
	if err == nil {
		err = conn.QueryRow(ctx, `SELECT pg_try_advisory_xact_lock_shared($1, $2)`, pgx.QueryExecModeSimpleProtocol, high, low).Scan(&admitted)
	}
	if err == nil && !admitted {
		err = errRestoring
	}
	if err != nil {
		disconnect(conn)
		return nil, err
	}
	return conn, nil
}

func ping(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	return conn.Ping(ctx)
}

// disconnect ends the transaction first, so that its lock is free by the time that it returns.
func disconnect(conn *pgx.Conn) {
	if conn == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), rollbackTimeout)
	defer cancel()
	_, _ = conn.Exec(ctx, "ROLLBACK") // closing has the same effect, a little later
	_ = conn.Close(ctx)
}
