package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"mastermind/storage/internal/kv"
)

const (
	deleteKeys    = `DELETE FROM ` + table + ` WHERE key = ANY ($1)`
	upsertRecords = `INSERT INTO ` + table + ` SELECT * FROM unnest($1::bytea[], $2::bytea[])
		ON CONFLICT (key) DO UPDATE SET value = excluded.value`

	// A server that crashes, or is replaced by its standby, hands out again the
	// IDs of transactions that left no trace. Either event also changes this
	// time, so within one such epoch an ID means one transaction.
	readEpoch = `SELECT coalesce(stats_reset::text, '') FROM pg_stat_bgwriter`
	epochKey  = "epoch"

	readStatus = `SELECT coalesce(pg_xact_status($1::text::xid8), '')`
	// The session may still be waiting for a commit that will never reach it.
	endOrphan = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE pid = $2 AND backend_xid = $1::text::xid8::xid AND wait_event = 'ClientRead'`
	countWrites = `SELECT count(*) FROM ` + table + ` JOIN unnest($2::bytea[], $3::bytea[]) AS ours (key, value)
		USING (key, value) WHERE ` + table + `.xmin = $1::text::xid8::xid`

	idInTheFuture = "22023"
	resolvePause  = 100 * time.Millisecond
)

type commitResult int

const (
	unknown commitResult = iota
	saved
	notSaved
)

// pendingCommit is what it takes to find out what became of a commit, if its answer is lost.
type pendingCommit struct {
	id, epoch    string
	process      uint32
	keys, values [][]byte
}

func (e *Engine) commit(t *transaction, c pendingCommit, written records) error {
	if err := t.ctx.Err(); err != nil {
		return kv.NotSaved(err)
	}
	// Once the commit is sent, cancelling it would only make its outcome uncertain.
	detached := context.WithoutCancel(t.ctx)
	ctx, cancel := context.WithTimeout(detached, e.limits.commit)
	defer cancel()
	var batch pgx.Batch
	keys, values, deleted := written.split()
	if len(deleted) > 0 {
		batch.Queue(deleteKeys, deleted)
	}
	if len(keys) > 0 {
		batch.Queue(upsertRecords, keys, values)
	}
	batch.Queue("COMMIT")
	started := time.Now()
	err := t.conn.SendBatch(ctx, &batch).Close()
	if err == nil {
		e.onCommit(time.Since(started))
		return nil
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.SeverityUnlocalized == "ERROR" {
		return kv.NotSaved(err)
	}

	c.epoch = epochOf(t.conn.Conn()) // empty behind a pooler, where a connection can outlive a restart of the server
	c.keys, c.values = keys, values
	t.end() // resolve needs a connection, and this may be the pool's only one
	switch e.resolve(detached, c) {
	case saved:
		return nil
	case notSaved:
		return kv.NotSaved(err)
	default:
		return fmt.Errorf("%w: %w", kv.ErrUnconfirmed, err)
	}
}

// resolve keeps asking the server, which may be restarting, what became of a commit.
func (e *Engine) resolve(ctx context.Context, c pendingCommit) commitResult {
	ctx, cancel := context.WithTimeout(ctx, e.limits.resolve)
	defer cancel()
	for !e.closed.Load() {
		if answer, err := e.ask(ctx, c); err == nil {
			return answer
		}
		select {
		case <-time.After(resolvePause):
		case <-ctx.Done():
			return unknown
		}
	}
	return unknown
}

// ask returns an error when it is worth asking again.
func (e *Engine) ask(ctx context.Context, c pendingCommit) (commitResult, error) {
	ctx, cancel := context.WithTimeout(ctx, e.limits.resolve/3)
	defer cancel()
	conn, err := e.pool.Acquire(ctx)
	if err != nil {
		return unknown, err
	}
	defer conn.Release()

	var status string
	err = conn.QueryRow(ctx, readStatus, c.id).Scan(&status)
	refusal, refused := errors.AsType[*pgconn.PgError](err)
	switch {
	case status == "aborted" || refused && refusal.Code == idInTheFuture:
		return notSaved, nil
	case err != nil:
		if conn.Conn().IsClosed() {
			e.pool.Reset()
		}
		return unknown, err
	case status != "committed":
		_, err := conn.Exec(ctx, endOrphan, c.id, int64(c.process))
		return unknown, errors.Join(errors.New("the transaction is still open"), err)
	case c.epoch != "" && epochOf(conn.Conn()) == c.epoch:
		return saved, nil
	}
	// After a crash the ID may belong to another transaction. Finding our own rows under it proves that it is
	// ours.
	var found int
	batch := e.batch()
	batch.Queue(countWrites, c.id, c.keys, c.values).QueryRow(func(row pgx.Row) error { return row.Scan(&found) })
	if err := conn.SendBatch(ctx, batch).Close(); err != nil {
		return unknown, err
	}
	if found > 0 && found == len(c.keys) {
		return saved, nil
	}
	return unknown, nil
}

func keepEpoch(conn *pgx.Conn, row pgx.Row) error {
	var epoch string
	err := row.Scan(&epoch)
	conn.PgConn().CustomData()[epochKey] = epoch
	return err
}

func epochOf(conn *pgx.Conn) string {
	epoch, _ := conn.PgConn().CustomData()[epochKey].(string)
	return epoch
}
