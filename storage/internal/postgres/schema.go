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

	findTable = `SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('` + table + `')`
	mayCreate = `SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)`
)

var errCannotCreate = errors.New("its schema does not exist, or this user may not create a table there")

// locks derives the advisory locks of one installation. They are shared by a
// whole database, which may hold other installations in other schemas.
type locks uint64

func (l locks) scope(scope uint64) int64 { return int64(uint64(l) ^ scope) }

// presence is shared by every connection of a bot, and taken alone by a restore.
// A pair of numbers never collides with a scope's single number.
func (l locks) presence() (high, low int32) { return int32(l >> 33), int32(l & (1<<31 - 1)) }

// findSchema follows search_path to the table. It returns kv.ErrNoDatabase if
// there is none and one could be created.
func findSchema(ctx context.Context, conn *pgx.Conn) (locks, error) {
	var schema string
	err := conn.QueryRow(ctx, findTable).Scan(&schema)
	if errors.Is(err, pgx.ErrNoRows) {
		var allowed bool
		if err := conn.QueryRow(ctx, mayCreate).Scan(&allowed); err != nil {
			return 0, err
		}
		if !allowed {
			return 0, errCannotCreate
		}
		return 0, kv.ErrNoDatabase
	}
	hash := fnv.New64a()
	hash.Write([]byte(schema))
	return locks(hash.Sum64()), err
}

func ensureSchema(ctx context.Context, conn *pgx.Conn) (locks, error) {
	if found, err := findSchema(ctx, conn); !errors.Is(err, kv.ErrNoDatabase) {
		return found, err
	}
	// Statements sent together are one transaction.
	if _, err := conn.Exec(ctx, lockCreation+";"+createTable); err != nil {
		return 0, fmt.Errorf("creating its table: %w", err)
	}
	return findSchema(ctx, conn)
}
