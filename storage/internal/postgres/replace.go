package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"mastermind/storage/internal/kv"
)

const lockNotAvailable = "55P03"

// Replace makes records the whole database, in one transaction. It fails with
// kv.ErrInUse while a bot is connected, and without overwrite, with kv.ErrNotEmpty.
func Replace(ctx context.Context, url string, records kv.Records, overwrite bool) error {
	config, err := parse(url)
	if err != nil {
		return err
	}
	conn, at, err := connect(ctx, config.ConnConfig, ensureSchema)
	if err != nil {
		return explain(url, err)
	}
	defer conn.Close(ctx)
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, "SET LOCAL search_path = "+at.schema); err != nil {
			return err
		}
		if err := claim(ctx, tx, at.locks, overwrite); err != nil {
			return err
		}
		return refill(ctx, tx, records)
	})
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", Describe(url), err)
	}
	return nil
}

func claim(ctx context.Context, tx pgx.Tx, locks locks, overwrite bool) error {
	// The short wait is for the sessions of a bot that has just stopped.
	if _, err := tx.Exec(ctx, `SET LOCAL lock_timeout = '500ms'; SET LOCAL synchronous_commit = on`); err != nil {
		return err
	}
	high, low := locks.presence()
	_, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1, $2)`, high, low)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code == lockNotAvailable {
		return fmt.Errorf("it is %w", kv.ErrInUse)
	} else if err != nil {
		return err
	}
	var occupied bool
	err = tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM `+table+` WHERE key >= $1)`, []byte(kv.FirstRecordKey)).Scan(&occupied)
	if occupied && !overwrite {
		return kv.ErrNotEmpty
	}
	return err
}

func refill(ctx context.Context, tx pgx.Tx, records kv.Records) error {
	// The longer wait is for a backup that is still reading.
	if _, err := tx.Exec(ctx, `SET LOCAL lock_timeout = '1min'; SET LOCAL statement_timeout = 0; TRUNCATE `+table); err != nil {
		return err
	}
	next, stop := iter.Pull2(records)
	defer stop()
	var unreadable error // kept here, since CopyFrom returns only its text
	_, err := tx.CopyFrom(ctx, pgx.Identifier{table}, []string{"key", "value"}, pgx.CopyFromFunc(func() ([]any, error) {
		record, err, ok := next()
		unreadable = err
		if err != nil || !ok {
			return nil, err
		}
		return []any{record.Key, record.Value}, nil
	}))
	return cmp.Or(unreadable, err)
}
