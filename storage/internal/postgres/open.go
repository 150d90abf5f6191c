package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"mastermind/storage/internal/kv"
)

const (
	connectTimeout = 5 * time.Second
	pingTimeout    = time.Second
)

// limits bound every wait.
type limits struct {
	work    time.Duration // from the call to the end of its change
	commit  time.Duration // for the answer to a commit
	resolve time.Duration // to learn the result of a commit that had no answer
	silence time.Duration // before the server ends a transaction whose process has frozen
}

func defaultLimits() limits {
	return limits{work: 10 * time.Second, commit: 5 * time.Second, resolve: 10 * time.Second, silence: 5 * time.Second}
}

// The TCP settings free the locks of a machine that vanished. The planner settings make every query use the
// primary key, with a plan that is made once, even if the table was empty then.
const configureSession = `SELECT
	set_config('idle_in_transaction_session_timeout', $1, false),
	set_config('statement_timeout', $2, false),
	set_config('tcp_user_timeout', $2, false),
	set_config('tcp_keepalives_idle', '30', false),
	set_config('tcp_keepalives_interval', '5', false),
	set_config('enable_seqscan', 'off', false),
	set_config('enable_bitmapscan', 'off', false),
	set_config('plan_cache_mode', 'force_generic_plan', false),
	set_config('jit', 'off', false),
	set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false)`

var errRestoring = fmt.Errorf("it is %w, which is restoring it", kv.ErrInUse)

// Open connects for a bot, and creates the table if it is missing.
func Open(ctx context.Context, url string, onCommit func(time.Duration)) (*Engine, error) {
	return open(ctx, url, defaultLimits(), true, onCommit)
}

// OpenReadOnly connects without creating anything, or returns kv.ErrNoDatabase.
func OpenReadOnly(ctx context.Context, url string) (*Engine, error) {
	return open(ctx, url, defaultLimits(), false, func(time.Duration) {})
}

func open(ctx context.Context, url string, limits limits, forBot bool, onCommit func(time.Duration)) (*Engine, error) {
	config, err := parse(url)
	if err != nil {
		return nil, err
	}
	e := &Engine{limits: limits, onCommit: onCommit}
	e.queue = queue{run: e.runGroup, waiting: map[uint64][]*update{}}
	find := findSchema
	if forBot {
		find = ensureSchema
		config.MinConns = max(config.MinConns, 1) // to hold the presence lock while idle
	}
	conn, at, err := connect(ctx, config.ConnConfig, find)
	if err != nil {
		return nil, explain(url, err)
	}
	e.installation = at
	_ = conn.Close(ctx) // its work is done

	config.PingTimeout = pingTimeout
	if at.pooled {
		e.settings = localSettings(at, limits)
	} else {
		config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error { return e.prepareConn(ctx, conn, forBot) }
	}
	if e.pool, err = pgxpool.NewWithConfig(context.WithoutCancel(ctx), config); err != nil {
		return nil, explain(url, err)
	}
	if at.pooled && forBot {
		e.leave, err = holdPresence(ctx, config.ConnConfig, at.locks)
	}
	if err == nil {
		err = kv.Cause(e.View(ctx, func(kv.Reader) error { return nil }))
	}
	if at.pooled && errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("its connection pooler has no connection to spare, and each bot needs at least two: %w", err)
	}
	if err != nil {
		_ = e.Close() // it never fails
		return nil, explain(url, err)
	}
	return e, nil
}

// connect makes a connection outside the pool, and finds the table through it. It adapts config to a pooler.
func connect(
	ctx context.Context, config *pgx.ConnConfig, find func(context.Context, *pgx.Conn, route) (installation, error),
) (*pgx.Conn, installation, error) {
	ctx, cancel := context.WithTimeout(ctx, config.ConnectTimeout+defaultLimits().work)
	defer cancel()
	conn, r, err := dial(ctx, config)
	if err != nil {
		return nil, installation{}, err
	}
	at, err := find(ctx, conn, r)
	if err != nil {
		_ = conn.Close(ctx) // the first error says more
		return nil, installation{}, err
	}
	return conn, at, nil
}

// prepareConn prepares each connection of the pool.
func (e *Engine) prepareConn(ctx context.Context, conn *pgx.Conn, forBot bool) error {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	var batch pgx.Batch
	batch.Queue(configureSession, milliseconds(e.limits.silence), milliseconds(e.limits.work))
	batch.Queue(readEpoch).QueryRow(func(row pgx.Row) error { return keepEpoch(conn, row) })
	admitted := true
	if forBot {
		high, low := e.locks.presence()
		batch.Queue(`SELECT pg_try_advisory_lock_shared($1, $2)`, high, low).
			QueryRow(func(row pgx.Row) error { return row.Scan(&admitted) })
	}
	if err := conn.SendBatch(ctx, &batch).Close(); err != nil || admitted {
		return err
	}
	return errRestoring
}

// HasBots says whether any bot is connected.
func (e *Engine) HasBots(ctx context.Context) (found bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, e.limits.work)
	defer cancel()
	high, low := e.locks.presence()
	err = e.pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_locks
		WHERE locktype = 'advisory' AND mode = 'ShareLock' AND objsubid = 2
		AND classid = $1::int::oid AND objid = $2::int::oid
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))`, high, low).Scan(&found)
	return found, err
}

func explain(url string, err error) error {
	if errors.Is(err, kv.ErrNoDatabase) {
		return err
	}
	return fmt.Errorf("cannot use %s: %w", Describe(url), err)
}

func milliseconds(d time.Duration) string {
	return fmt.Sprint(d.Milliseconds())
}
