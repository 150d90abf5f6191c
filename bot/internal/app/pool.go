package app

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

const (
	maxPoolQueue = 400
	maxPoolWait  = 10 * time.Second
)

// pool lets searching and drawing have half of the processors, and so leaves the rest to guesses.
type pool struct {
	slots  chan struct{}
	queued atomic.Int64
}

func newPool() *pool {
	return &pool{slots: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))}
}

// InPool runs work that keeps a processor busy, when it is its turn. It refuses with Busy past the pool's bounds.
func (a *App) InPool(ctx context.Context, work func() error) error {
	p := a.pool
	defer p.queued.Add(-1)
	if p.queued.Add(1) > maxPoolQueue {
		return Busy
	}
	ctx, cancel := context.WithTimeout(ctx, maxPoolWait)
	defer cancel()
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
		return work()
	case <-ctx.Done():
		return Busy
	}
}
