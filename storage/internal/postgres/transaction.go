package postgres

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"mastermind/storage/internal/kv"
)

const (
	selectValue   = `SELECT value FROM ` + table + ` WHERE key = $1`
	selectOnward  = `SELECT key, value FROM ` + table + ` WHERE key >= $1 ORDER BY key OFFSET $2 LIMIT $3`
	selectBetween = `SELECT key, value FROM ` + table + ` WHERE key >= $1 AND key < $4 ORDER BY key OFFSET $2 LIMIT $3`
	deleteKeys    = `DELETE FROM ` + table + ` WHERE key = ANY ($1)`
	upsertRecords = `INSERT INTO ` + table + ` SELECT * FROM unnest($1::bytea[], $2::bytea[])
		ON CONFLICT (key) DO UPDATE SET value = excluded.value`

	// A scan's pages grow, since most scans end early and a few read everything.
	firstPage, largestPage = 64, 2048

	rollbackTimeout = time.Second
)

// transaction is a kv.Writer that holds its writes back until a scan or the commit.
type transaction struct {
	ctx     context.Context
	conn    *pgxpool.Conn
	written map[string][]byte // nil for a deleted key
	unsent  []string
	failure error // the first; the server accepts nothing after it
}

func (t *transaction) Get(key []byte) (value []byte, err error) {
	if value, ok := t.written[string(key)]; ok {
		return value, nil
	}
	var batch pgx.Batch
	batch.Queue(selectValue, key).Query(func(rows pgx.Rows) error {
		if rows.Next() {
			return rows.Scan(&value)
		}
		return nil
	})
	err = t.send(&batch)
	return value, err
}

func (t *transaction) Scan(r kv.Range, visit func(key, value []byte) bool) error {
	if r.From == nil {
		r.From = []byte{} // nil would be NULL
	}
	for size := firstPage; ; size = min(4*size, largestPage) {
		if r.Limit > 0 {
			size = min(r.Limit, largestPage)
		}
		page, err := t.readPage(r, size)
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

func (t *transaction) readPage(r kv.Range, size int) (page []kv.Record, err error) {
	collect := func(rows pgx.Rows) error {
		for rows.Next() {
			var record kv.Record
			if err := rows.Scan(&record.Key, &record.Value); err != nil {
				return err
			}
			page = append(page, record)
		}
		return nil
	}
	batch := t.takeWrites()
	if r.To == nil {
		batch.Queue(selectOnward, r.From, max(r.Skip, 0), size).Query(collect)
	} else {
		batch.Queue(selectBetween, r.From, max(r.Skip, 0), size, r.To).Query(collect)
	}
	err = t.send(batch)
	return page, err
}

func (t *transaction) Put(key, value []byte) error {
	if err := (kv.Record{Key: key, Value: value}).Validate(); err != nil {
		return err
	}
	return t.hold(string(key), value)
}

func (t *transaction) Delete(key []byte) error {
	return t.hold(string(key), nil)
}

func (t *transaction) hold(key string, value []byte) error {
	if t.written == nil {
		t.written = make(map[string][]byte)
	}
	t.written[key] = value
	t.unsent = append(t.unsent, key)
	return t.failure
}

// takeWrites starts a batch with the unsent writes, in key order so that two
// scopes that touch the same rows seldom deadlock.
func (t *transaction) takeWrites() *pgx.Batch {
	slices.Sort(t.unsent)
	keys, values, deleted := t.split(slices.Compact(t.unsent))
	t.unsent = t.unsent[:0]
	var batch pgx.Batch
	if len(deleted) > 0 {
		batch.Queue(deleteKeys, deleted)
	}
	if len(keys) > 0 {
		batch.Queue(upsertRecords, keys, values)
	}
	return &batch
}

func (t *transaction) split(written []string) (keys, values, deleted [][]byte) {
	for _, key := range written {
		if value := t.written[key]; value == nil {
			deleted = append(deleted, []byte(key))
		} else {
			keys, values = append(keys, []byte(key)), append(values, value)
		}
	}
	return keys, values, deleted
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
		t.failure = kv.NotSaved(err)
	}
	return t.failure
}

// outcome keeps a callback from hiding a failed read behind an answer of its own.
func (t *transaction) outcome(err error) error {
	if t.failure != nil && !errors.Is(err, t.failure) {
		return t.failure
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
