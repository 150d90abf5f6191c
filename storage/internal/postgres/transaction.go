package postgres

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"mastermind/storage/internal/kv"
)

const (
	selectKeys    = `SELECT key, value FROM ` + table + ` WHERE key = ANY ($1)`
	selectOnward  = `SELECT key, value FROM ` + table + ` WHERE key >= $1 ORDER BY key OFFSET $2 LIMIT $3`
	selectBetween = `SELECT key, value FROM ` + table + ` WHERE key >= $1 AND key < $4 ORDER BY key OFFSET $2 LIMIT $3`

	// A scan's pages grow, since most scans end early and a few read everything.
	firstPage, largestPage = 64, 2048

	rollbackTimeout = time.Second
)

// transaction is an open transaction, and a view's kv.Reader.
type transaction struct {
	ctx     context.Context
	conn    *pgxpool.Conn
	failure error // the first; the server accepts nothing after it

	known    map[string][]byte // what Get has fetched; nil for a key that is absent
	expected [][]byte
}

// Get also fetches the keys that are expected. A view is a snapshot, so it asks for no key twice.
func (t *transaction) Get(key []byte) ([]byte, error) {
	if value, known := t.known[string(key)]; known {
		return value, t.failure
	}
	t.Expect(key)
	keys := t.expected
	t.expected = nil
	var found []kv.Record
	var batch pgx.Batch
	batch.Queue(selectKeys, keys).Query(collect(&found))
	if err := t.send(&batch); err != nil {
		return nil, err
	}
	for _, k := range keys {
		t.known[string(k)] = nil
	}
	for _, record := range found {
		t.known[string(record.Key)] = record.Value
	}
	return t.known[string(key)], nil
}

func (t *transaction) Expect(key []byte) {
	if _, known := t.known[string(key)]; !known {
		t.expected = append(t.expected, slices.Clone(key))
	}
}

func (t *transaction) Scan(r kv.Range, visit func(key, value []byte) bool) error {
	return scan(r, t.readPage, visit)
}

func (t *transaction) readPage(r kv.Range) (page []kv.Record, err error) {
	var batch pgx.Batch
	queuePage(&batch, r, &page)
	err = t.send(&batch)
	return page, err
}

// scan visits a range page by page. A page is a range with a limit.
func scan(r kv.Range, readPage func(kv.Range) ([]kv.Record, error), visit func(key, value []byte) bool) error {
	if r.From == nil {
		r.From = []byte{} // nil would be NULL
	}
	for size := firstPage; ; size = min(4*size, largestPage) {
		if r.Limit > 0 {
			size = min(r.Limit, largestPage)
		}
		page, err := readPage(kv.Range{From: r.From, To: r.To, Skip: max(r.Skip, 0), Limit: size})
		if err != nil {
			return err
		}
		for _, record := range page {
			if !visit(record.Key, record.Value) {
				return nil
			}
		}
		if len(page) < size || r.Limit == size {
			return nil
		}
		r.From = append(slices.Clip(page[size-1].Key), 0)
		r.Skip, r.Limit = 0, max(r.Limit-size, 0)
	}
}

func queuePage(batch *pgx.Batch, r kv.Range, page *[]kv.Record) {
	if r.To == nil {
		batch.Queue(selectOnward, r.From, r.Skip, r.Limit).Query(collect(page))
	} else {
		batch.Queue(selectBetween, r.From, r.Skip, r.Limit, r.To).Query(collect(page))
	}
}

func collect(into *[]kv.Record) func(pgx.Rows) error {
	return func(rows pgx.Rows) error {
		var record kv.Record
		for rows.Next() {
			if err := rows.Scan(&record.Key, &record.Value); err != nil {
				return err
			}
			*into = append(*into, record)
		}
		return nil
	}
}

func (t *transaction) send(batch *pgx.Batch) error {
	if t.failure != nil {
		return t.failure
	}
	ctx := t.ctx
	if _, bounded := ctx.Deadline(); !bounded {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, walkTimeout)
		defer cancel()
	}
	if err := t.conn.SendBatch(ctx, batch).Close(); err != nil {
		t.failure = kv.NotSaved(cmp.Or(context.Cause(ctx), err)) // a group's context is cancelled even by a deadline
	}
	return t.failure
}

// outcome keeps a callback from hiding a failed read behind an answer of its own.
func outcome(failure, err error) error {
	if failure != nil && !errors.Is(err, failure) {
		return failure
	}
	return err
}

// end rolls back whatever is still open, and may be called twice.
func (t *transaction) end() {
	if t.conn == nil {
		return
	}
	if conn := t.conn.Conn().PgConn(); !conn.IsClosed() && conn.TxStatus() != 'I' {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(t.ctx), rollbackTimeout)
		defer cancel()
		_, _ = t.conn.Exec(ctx, "ROLLBACK") // if this fails the pool closes the connection, to the same effect
	}
	t.conn.Release()
	t.conn = nil
}
