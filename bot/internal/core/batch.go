package app

import (
	"context"

	"mastermind/storage"
)

// visitBatch visits a batch of a table's records from an ID on. It returns the ID to go on from, or 0 after the last.
func visitBatch[R any](table storage.Table[R], from uint64, visit func(uint64, R)) (next uint64) {
	visited := 0
	for id, record := range table.From(from) {
		if visited == batch {
			return id
		}
		visit(id, record)
		visited++
	}
	return 0
}

// readAll visits a whole table, with a transaction for each batch.
func readAll[R any](ctx context.Context, a *App, scope uint64, table func(*txn) storage.Table[R], visit func(*txn, uint64, R)) error {
	return readAhead(ctx, a, scope, table, func(*txn, uint64) {}, visit)
}

// readAhead is readAll for a visit that reads more records. expect names those, for a whole batch before its first visit.
func readAhead[R any](
	ctx context.Context, a *App, scope uint64, table func(*txn) storage.Table[R], expect func(*txn, uint64), visit func(*txn, uint64, R),
) error {
	for from := uint64(0); ; {
		err := a.read(ctx, scope, func(t *txn) error {
			var ids []uint64
			var records []R
			from = visitBatch(table(t), from, func(id uint64, record R) {
				ids, records = append(ids, id), append(records, record)
				expect(t, id)
			})
			for i, id := range ids {
				visit(t, id, records[i])
			}
			return nil
		})
		if err != nil || from == 0 {
			return err
		}
	}
}

// inBatches repeats a step, each in a transaction of its own, until it reports that it is done.
func (a *App) inBatches(ctx context.Context, scope uint64, step func(*txn) (done bool)) (err error) {
	for done := false; !done && err == nil; {
		err = a.write(ctx, scope, func(t *txn) error {
			done = step(t)
			return nil
		})
	}
	return err
}
