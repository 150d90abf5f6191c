// Package bolt is the engine that keeps everything in one bbolt file.
//
// One writer puts all the changes that are waiting into each commit. A commit for each would make a crowd miss Discord's
// deadline on a slow disk, and bbolt's own Batch delays a lone change and runs changes again when one of them fails.
package bolt

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/kv"
)

// bucketName is the only bucket, and tells our files from other programs'.
const bucketName = "mastermind"

// Engine is an open file. It implements kv.Engine.
type Engine struct {
	// Compact holds both locks to replace db. A reader shares the first, and a commit holds the second.
	fileMu   sync.RWMutex
	commitMu sync.Mutex
	db       *file
	changed  map[string]bool // the keys written since Compact began

	path     string
	log      *slog.Logger
	onCommit func(time.Duration)

	queueMu sync.RWMutex // held to send on queue, so that Close can close it
	queue   chan *request
	closed  atomic.Bool
	stopped chan struct{}

	// After Open, commitMu guards these.
	lastCommit     uint64
	headerReported bool

	// fatalDamage is set when damage made bbolt panic with one of its locks held.
	// Any further call into it would hang.
	fatalDamage atomic.Pointer[DamageError]
}

func start(db *file, log *slog.Logger, onCommit func(time.Duration)) *Engine {
	e := &Engine{
		db: db, path: db.path, log: log, onCommit: onCommit,
		queue: make(chan *request, maxQueued), stopped: make(chan struct{}),
	}
	go e.write()
	return e
}

// View calls read with a snapshot. It never waits for a commit.
func (e *Engine) View(ctx context.Context, read func(kv.Reader) error) error {
	return e.view(ctx, func(t *transaction) error { return read(t) })
}

func (e *Engine) view(ctx context.Context, read func(*transaction) error) (err error) {
	if err := e.usable(ctx); err != nil {
		return err
	}
	e.fileMu.RLock()
	defer e.fileMu.RUnlock()
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	tx, err := e.beginReading()
	if err != nil {
		return err
	}
	defer func() {
		if e.fatalDamage.Load() == nil {
			_ = tx.Rollback() // fails only for a transaction that has ended
		}
		if p := recover(); isFault(p) {
			err = damage(e.path, p)
		} else if p != nil {
			panic(p)
		}
	}()
	t, err := newTransaction(tx, e.path)
	if err != nil {
		return err
	}
	return read(t)
}

func (e *Engine) beginReading() (tx *bbolt.Tx, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = e.markFatal(p)
		}
	}()
	return e.db.Begin(false)
}

// Close finishes the queued changes and lets go of the file.
func (e *Engine) Close() error {
	e.queueMu.Lock()
	if !e.closed.Swap(true) {
		close(e.queue)
	}
	e.queueMu.Unlock()
	if err := e.fatalDamage.Load(); err != nil {
		return err
	}
	<-e.stopped
	return e.db.Close()
}

func (e *Engine) usable(ctx context.Context) error {
	if err := e.fatalDamage.Load(); err != nil {
		return err
	}
	if e.closed.Load() {
		return kv.ErrClosed
	}
	return ctx.Err()
}

func (e *Engine) markFatal(panicked any) error {
	err := damage(e.path, panicked)
	e.fatalDamage.Store(err)
	return err
}
