package postgres

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"mastermind/storage/internal/kv"
)

const (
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

type fate int

const (
	unknown fate = iota
	saved
	notSaved
)

// doubt is a commit that was sent and not answered.
type doubt struct {
	id, epoch    string
	process      uint32
	keys, values [][]byte
}

func (e *Engine) commit(t *transaction, d doubt) error {
	if err := t.ctx.Err(); err != nil {
		return kv.NotSaved(err)
	}
	// From here on the caller's leaving would only make the outcome uncertain.
	detached := context.WithoutCancel(t.ctx)
	ctx, cancel := context.WithTimeout(detached, e.limits.commit)
	defer cancel()
	batch := t.takeWrites()
	batch.Queue("COMMIT")
	started := time.Now()
	err := t.conn.SendBatch(ctx, batch).Close()
	if err == nil {
		e.onCommit(time.Since(started))
		return nil
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.SeverityUnlocalized == "ERROR" {
		return kv.NotSaved(err)
	}

	d.epoch = epochOf(t.conn.Conn()) // none behind a pooler, whose connections outlive the server's
	d.keys, d.values, _ = t.split(slices.Collect(maps.Keys(t.written)))
	t.end() // the pool may have no other place
	switch e.resolve(detached, d) {
	case saved:
		return nil
	case notSaved:
		return kv.NotSaved(err)
	default:
		return fmt.Errorf("%w: %w", kv.ErrUnconfirmed, err)
	}
}

// resolve keeps asking the server, which may be restarting, what became of a commit.
func (e *Engine) resolve(ctx context.Context, d doubt) fate {
	ctx, cancel := context.WithTimeout(ctx, e.limits.resolve)
	defer cancel()
	for !e.closed.Load() {
		if answer, err := e.ask(ctx, d); err == nil {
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
func (e *Engine) ask(ctx context.Context, d doubt) (fate, error) {
	ctx, cancel := context.WithTimeout(ctx, e.limits.resolve/3)
	defer cancel()
	conn, err := e.pool.Acquire(ctx)
	if err != nil {
		return unknown, err
	}
	defer conn.Release()

	var status string
	err = conn.QueryRow(ctx, readStatus, d.id).Scan(&status)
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
		_, err := conn.Exec(ctx, endOrphan, d.id, int64(d.process))
		return unknown, errors.Join(errors.New("the transaction is still open"), err)
	case d.epoch != "" && epochOf(conn.Conn()) == d.epoch:
		return saved, nil
	}
	// The ID may be another's by now. Only our own rows can prove that it is not.
	var found int
	batch := e.batch()
	batch.Queue(countWrites, d.id, d.keys, d.values).QueryRow(func(row pgx.Row) error { return row.Scan(&found) })
	if err := conn.SendBatch(ctx, batch).Close(); err != nil {
		return unknown, err
	}
	if found > 0 && found == len(d.keys) {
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
