package bolt

import (
	"context"
	"errors"
	"math"
	"time"

	"mastermind/storage/internal/kv"
)

// maxStall is how long a Walk may keep moves waiting before it gives way.
const maxStall = time.Second

var errWalkInterrupted = errors.New("the database had to grow while it was being read, and play came first; try again")

// Walk implements kv.Engine. It audits the whole file first.
func (e *Engine) Walk(ctx context.Context, visit func(kv.Record, int64) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	return e.view(ctx, func(t *transaction) error {
		go e.watchForStall(ctx, cancel)
		total, err := auditFile(ctx, e.db, t.bucket.Tx(), math.MaxInt)
		if err != nil {
			return err
		}
		return t.each(ctx, func(r kv.Record) error { return visit(r, total) })
	})
}

// watchForStall ends a Walk that is in the way of a commit. To enlarge its map,
// bbolt waits for every open transaction and admits no new one, so an empty
// View that hangs is the sign.
func (e *Engine) watchForStall(ctx context.Context, cancel context.CancelCauseFunc) {
	ticker := time.NewTicker(maxStall / 10)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			alarm := time.AfterFunc(maxStall, func() { cancel(errWalkInterrupted) })
			_ = e.View(ctx, func(kv.Reader) error { return nil }) // only its duration matters
			alarm.Stop()
		case <-ctx.Done():
			return
		}
	}
}

func (t *transaction) each(ctx context.Context, visit func(kv.Record) error) error {
	var stop error
	err := t.Scan(kv.Range{}, func(key, value []byte) bool {
		if ctx.Err() != nil {
			stop = context.Cause(ctx)
		} else {
			stop = visit(kv.Record{Key: key, Value: value})
		}
		return stop == nil
	})
	if err != nil {
		return err
	}
	return stop
}
