// Package postgres is the engine that lets several processes share one PostgreSQL table.
//
// An update holds an advisory lock on its scope, keeps its writes in memory, and sends them with the commit. Updates
// that wait together share a transaction and its round trips: the queue deals them out to groups, in which each scope
// has a lane. A transaction for each update is simpler, but under load it costs about eight times the processor time,
// and a crowd in one server then waits out every round trip in turn.
//
// Behind a pooler such as PgBouncer no statement can be prepared. That doubles the server's work for a lone move, so
// the engine looks for a pooler, and does without prepared statements only there.
package postgres

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"mastermind/storage/internal/kv"
)

const (
	beginView = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`

	beginAttempts = 3

	readOnlyTransaction = "25006"
)

// Engine is a pool of connections. It implements kv.Engine.
type Engine struct {
	installation
	pool     *pgxpool.Pool
	settings []string // for each transaction, behind a pooler
	leave    func()   // gives up the presence lock, behind a pooler
	queue    queue
	limits   limits
	onCommit func(time.Duration)
	closed   atomic.Bool
}

// View calls read with a snapshot.
func (e *Engine) View(ctx context.Context, read func(kv.Reader) error) error {
	ctx, cancel := context.WithTimeout(ctx, e.limits.work)
	defer cancel()
	t, err := e.begin(ctx, beginView, func(*pgx.Batch) {})
	if err != nil {
		return err
	}
	defer t.end()
	err = read(t)
	return outcome(t.failure, err)
}

// Walk implements kv.Engine.
func (e *Engine) Walk(ctx context.Context, visit func(kv.Record, int64) error) error {
	var total int64
	beginCtx, cancel := context.WithTimeout(ctx, walkTimeout)
	defer cancel()
	t, err := e.begin(beginCtx, beginView, func(batch *pgx.Batch) {
		// Lock before taking the snapshot. A snapshot from before a restore would see the refilled table as empty.
		batch.Queue(`LOCK TABLE ` + table + ` IN ACCESS SHARE MODE`)
		batch.Queue(extendTimeouts, milliseconds(walkTimeout))
		batch.Queue(`SELECT count(*) FROM ` + table).QueryRow(func(row pgx.Row) error { return row.Scan(&total) })
	})
	if err != nil {
		return kv.Cause(err)
	}
	defer t.end()
	t.ctx = ctx
	var stop error
	err = t.Scan(kv.Range{}, func(key, value []byte) bool {
		stop = visit(kv.Record{Key: key, Value: value}, total)
		return stop == nil
	})
	if err != nil {
		return kv.Cause(err)
	}
	return stop
}

// walkTimeout bounds each step of a Walk, which holds up no move.
const (
	walkTimeout    = 5 * time.Minute
	extendTimeouts = `SELECT set_config('statement_timeout', $1, true), set_config('idle_in_transaction_session_timeout', $1, true)`
)

// Close waits for the transactions in flight.
func (e *Engine) Close() error {
	e.closed.Store(true)
	e.pool.Close()
	if e.leave != nil {
		e.leave()
	}
	return nil
}

// begin opens a transaction. Nothing has run yet, so it can try again when the
// pool hands it a connection to a server that has since restarted, or become a standby.
func (e *Engine) begin(ctx context.Context, opening string, queue func(*pgx.Batch)) (*transaction, error) {
	if e.closed.Load() {
		return nil, kv.NotSaved(kv.ErrClosed)
	}
	for attempt := 1; ; attempt++ {
		conn, err := e.pool.Acquire(ctx)
		if err != nil {
			return nil, kv.NotSaved(err)
		}
		t := &transaction{ctx: ctx, conn: conn, known: map[string][]byte{}}
		var batch pgx.Batch
		batch.Queue(opening)
		for _, setting := range e.settings {
			batch.Queue(setting)
		}
		queue(&batch)
		if err = conn.SendBatch(ctx, &batch).Close(); err == nil {
			return t, nil
		}
		lost := isStandby(err) || conn.Conn().IsClosed() && !errors.Is(context.Cause(ctx), context.Canceled)
		t.end()
		if lost {
			e.pool.Reset() // the pool's other connections are probably lost too
		}
		if !lost || ctx.Err() != nil || attempt == beginAttempts {
			return nil, kv.NotSaved(err)
		}
	}
}

// isStandby reports whether a server has refused to write. After a failover, a new connection leads to one that does.
func isStandby(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.Code == readOnlyTransaction
}
