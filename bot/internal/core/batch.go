package core

import (
	"context"

	"mastermind/storage"
)

// VisitBatch visits a batch of a table's records from an ID on. It returns the ID to go on from, or 0 after the last.
func VisitBatch[R any](table storage.Table[R], from uint64, visit func(uint64, R)) (next uint64) {
	visited := 0
	for id, record := range table.From(from) {
		if visited == BatchSize {
			return id
		}
		visit(id, record)
		visited++
	}
	return 0
}

// ReadAll visits a whole table, with a transaction for each batch.
func ReadAll[R any](ctx context.Context, a *App, scope uint64, table func(*Tx) storage.Table[R], visit func(*Tx, uint64, R)) error {
	return ReadAhead(ctx, a, scope, table, func(*Tx, uint64) {}, visit)
}

// ReadAhead is ReadAll for a visit that reads more records. expect names those, for a whole batch before its first visit.
func ReadAhead[R any](
	ctx context.Context, a *App, scope uint64, table func(*Tx) storage.Table[R], expect func(*Tx, uint64), visit func(*Tx, uint64, R),
) error {
	for from := uint64(0); ; {
		err := a.ViewScope(ctx, scope, func(t *Tx) error {
			var ids []uint64
			var records []R
			from = VisitBatch(table(t), from, func(id uint64, record R) {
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

// InBatches repeats a step, each in a transaction of its own, until it reports that it is done.
func (a *App) InBatches(ctx context.Context, scope uint64, step func(*Tx) (done bool)) (err error) {
	for done := false; !done && err == nil; {
		err = a.UpdateScope(ctx, scope, func(t *Tx) error {
			done = step(t)
			return nil
		})
	}
	return err
}
