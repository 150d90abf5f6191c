package bolt

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/kv"
)

const (
	maxQueued = 1024 // further callers wait for a place
	maxBatch  = 512  // changes in one commit
	maxGrowth = 16 << 20
)

var (
	errNothingWritten = errors.New("nothing was written")
	errWriterExited   = errors.New("a change ended the writer's goroutine")
)

// request is one call of Update.
type request struct {
	ctx    context.Context
	change func(kv.Writer) error
	// claimed is won either by the writer, to run the change, or by the caller, to give up.
	claimed  atomic.Bool
	err      error
	panicked any
	done     chan struct{}
}

// Update queues change for the one writer, which puts all that are waiting into
// one commit. It ignores the scope, since every change runs after the last.
func (e *Engine) Update(ctx context.Context, _ uint64, change func(kv.Writer) error) error {
	r := &request{ctx: ctx, change: change, done: make(chan struct{})}
	if err := e.enqueue(r); err != nil {
		return kv.NotSaved(err)
	}
	select {
	case <-r.done:
	case <-ctx.Done():
		if r.claimed.CompareAndSwap(false, true) {
			return kv.NotSaved(ctx.Err())
		}
		<-r.done
	}
	if r.panicked != nil {
		panic(r.panicked)
	}
	return r.err
}

func (e *Engine) enqueue(r *request) error {
	e.queueMu.RLock()
	defer e.queueMu.RUnlock()
	if err := e.usable(r.ctx); err != nil {
		return err
	}
	select {
	case e.queue <- r:
		return nil
	case <-r.ctx.Done():
		return r.ctx.Err()
	}
}

// batch is the requests whose answers depend on the open transaction.
type batch []*request

// answer wakes the callers. If the commit failed, that failure replaces even a change's own error: "already
// guessed" is untrue if the earlier guess in the batch was never saved.
func (b batch) answer(failure error) {
	for _, r := range b {
		switch {
		case failure == nil:
		case errors.Is(failure, kv.ErrUnconfirmed) && r.err != nil:
			r.err = kv.NotSaved(errors.New("the disk did not confirm an earlier change"))
		default:
			r.err = failure
		}
		close(r.done)
	}
	clear(b)
}

func (e *Engine) write() {
	debug.SetPanicOnFault(true)
	var waiting batch
	defer func() {
		if len(waiting) == 0 {
			close(e.stopped)
			return
		}
		// A change called runtime.Goexit, as a failing test does.
		waiting.answer(kv.NotSaved(errWriterExited))
		go e.write()
	}()
	for first := range e.queue {
		waiting = append(waiting, first)
		err := e.commit(&waiting)
		waiting.answer(err)
		waiting = waiting[:0]
	}
}

// commit runs the request in waiting, and those queued behind it, in one transaction.
func (e *Engine) commit(waiting *batch) (err error) {
	e.commitMu.Lock()
	defer e.commitMu.Unlock()
	if fatalDamage := e.fatalDamage.Load(); fatalDamage != nil {
		return kv.NotSaved(fatalDamage)
	}
	if err := e.guardHeaders(); err != nil {
		return kv.NotSaved(err)
	}
	var (
		open    *bbolt.Tx
		id      int
		started time.Time
	)
	defer func() {
		if p := recover(); p != nil && open != nil && open.DB() == nil {
			err = kv.NotSaved(damage(e.path, p)) // rolled back in good order
		} else if p != nil {
			err = kv.NotSaved(e.markFatal(p))
		}
	}()
	err = e.db.Update(func(tx *bbolt.Tx) error {
		open, id = tx, tx.ID()
		// bbolt's fixed step of 16 MB would be most of a small file.
		e.db.AllocSize = int(min(tx.Size()/8, maxGrowth))
		err := e.drain(tx, waiting)
		started = time.Now()
		return err
	})
	switch {
	case err == nil:
		e.lastCommit = uint64(id)
		e.onCommit(time.Since(started))
		return nil
	case errors.Is(err, errNothingWritten):
		return nil
	case open != nil && e.isCurrent(id):
		return fmt.Errorf("%w: %w", kv.ErrUnconfirmed, err)
	}
	return kv.NotSaved(err)
}

// isCurrent says whether a failed commit got so far that only its last sync is in doubt.
func (e *Engine) isCurrent(id int) (current bool) {
	_ = e.db.View(func(tx *bbolt.Tx) error {
		current = tx.ID() == id
		return nil
	})
	return current
}

func (e *Engine) drain(tx *bbolt.Tx, waiting *batch) error {
	t, err := newTransaction(tx, e.path)
	if err != nil {
		return err
	}
	dirty := false
	for count := 1; ; count++ {
		r := (*waiting)[len(*waiting)-1]
		e.run(r, t)
		if e.changed != nil {
			for _, old := range t.undo {
				e.changed[string(old.Key)] = true
			}
		}
		dirty = t.endChange(r.err == nil && r.panicked == nil) || dirty
		if t.writeErr != nil {
			return t.writeErr
		}
		if !dirty { // it saw only what is on disk, so it need not wait
			waiting.answer(nil)
			*waiting = (*waiting)[:0]
		}
		if count == maxBatch || len(e.queue) == 0 {
			break
		}
		*waiting = append(*waiting, <-e.queue)
	}
	if !dirty {
		return errNothingWritten
	}
	return nil
}

func (e *Engine) run(r *request, t *transaction) {
	if r.ctx.Err() != nil || !r.claimed.CompareAndSwap(false, true) {
		r.err = kv.NotSaved(r.ctx.Err())
		return
	}
	defer func() {
		if p := recover(); isFault(p) {
			r.err = kv.NotSaved(damage(e.path, p))
		} else if p != nil {
			// The caller panics in turn, but only this goroutine knows where it began.
			e.log.Error("a change panicked", "panic", p, "stack", string(debug.Stack()))
			r.panicked = p
		}
	}()
	r.err = r.change(t)
}
