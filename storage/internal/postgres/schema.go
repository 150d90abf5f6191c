package postgres

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"

	"github.com/jackc/pgx/v5"

	"mastermind/storage/internal/kv"
)

const (
	table = "mastermind_records"

	// Room is left in each page so that a move can rewrite its game in place.
	createTable = `CREATE TABLE IF NOT EXISTS ` + table + ` (
		key bytea PRIMARY KEY, value bytea NOT NULL) WITH (fillfactor = 80)`
	// IF NOT EXISTS alone fails when two sessions race. The numbers spell "mastermi".
	lockCreation = `SELECT pg_advisory_xact_lock(1835103092, 1701997929)`

	findTable = `SELECT coalesce((SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('` + table + `')), ''),
		current_setting('synchronous_commit') = 'off'`
	mayCreate = `SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)`
)

var errCannotCreate = errors.New("its schema does not exist, or this user may not create a table there")

// locks derives the advisory locks of one installation. They are shared by a
// whole database, which may hold other installations in other schemas.
type locks uint64

func (l locks) scope(scope uint64) int64 { return int64(uint64(l) ^ scope) }

// presence is the lock that shows that a bot is running: its connections share it, and a restore takes it
// exclusively. PostgreSQL keeps locks of two numbers apart from those of one, so it never collides with a
// scope's.
func (l locks) presence() (high, low int32) { return int32(l >> 33), int32(l & (1<<31 - 1)) }

// installation is one bot's table: its schema, its locks and how it is reached.
type installation struct {
	route
	schema       string // quoted as SQL needs it
	locks        locks
	asyncCommits bool // synchronous_commit is off unless it is set
}

// findSchema follows search_path to the table. It returns kv.ErrNoDatabase if
// there is none and one could be created.
func findSchema(ctx context.Context, conn *pgx.Conn, r route) (installation, error) {
	at, allowed := installation{route: r}, false
	// An explicit transaction makes a pooler in statement mode, which allows none, fail here and not later.
	err := pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		batch := r.batch()
		batch.Queue(findTable).QueryRow(func(row pgx.Row) error { return row.Scan(&at.schema, &at.asyncCommits) })
		batch.Queue(mayCreate).QueryRow(func(row pgx.Row) error { return row.Scan(&allowed) })
		return tx.SendBatch(ctx, batch).Close()
	})
	switch {
	case err != nil:
		return installation{}, err
	case at.schema == "" && !allowed:
		return installation{}, errCannotCreate
	case at.schema == "":
		return installation{}, kv.ErrNoDatabase
	}
	hash := fnv.New64a()
	hash.Write([]byte(at.schema))
	at.locks = locks(hash.Sum64())
	return at, nil
}

func ensureSchema(ctx context.Context, conn *pgx.Conn, r route) (installation, error) {
	if found, err := findSchema(ctx, conn, r); !errors.Is(err, kv.ErrNoDatabase) {
		return found, err
	}
	batch := r.batch()
	batch.Queue(lockCreation)
	batch.Queue(createTable)
	if err := conn.SendBatch(ctx, batch).Close(); err != nil {
		return installation{}, fmt.Errorf("creating its table: %w", err)
	}
	return findSchema(ctx, conn, r)
}
