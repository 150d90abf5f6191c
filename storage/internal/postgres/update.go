package postgres

import (
	"context"
	"errors"
	"sync/atomic"

	"mastermind/storage/internal/kv"
)

// update is one call of Update.
type update struct {
	ctx context.Context
	// claimed is won either by a group, to run the change or refuse it, or by the caller, to give up.
	claimed atomic.Bool
	turn    chan *lane // nil if the group could not begin
	// exposed means that the change wrote, or could see writes that were yet to be committed.
	exposed bool
	done    chan error // why the group saved nothing, if that concerns this update
}

// Update runs change in its caller's goroutine, within a transaction that it shares with the updates that
// were waiting too.
func (e *Engine) Update(ctx context.Context, scope uint64, change func(kv.Writer) error) error {
	ctx, cancel := context.WithTimeout(ctx, e.limits.work)
	defer cancel()
	u := &update{ctx: ctx, turn: make(chan *lane, 1), done: make(chan error, 1)}
	e.queue.add(scope, u)
	var l *lane
	select {
	case l = <-u.turn:
	case <-ctx.Done():
		if u.claimed.CompareAndSwap(false, true) {
			return kv.NotSaved(ctx.Err())
		}
		l = <-u.turn
	}
	if l == nil {
		return <-u.done
	}
	err := l.run(u, change)
	// A failed commit replaces even a change's own error: "already guessed" is untrue if the earlier guess
	// was never saved.
	switch failure := <-u.done; {
	case failure == nil:
		return err
	case err != nil && errors.Is(failure, kv.ErrUnconfirmed):
		return kv.NotSaved(errors.New("the server did not confirm an earlier change"))
	default:
		return failure
	}
}

// claim reports whether the caller is still waiting, and if so keeps it from giving up.
func (u *update) claim() bool { return u.ctx.Err() == nil && u.claimed.CompareAndSwap(false, true) }
