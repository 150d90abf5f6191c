package postgres

import (
	"context"
	"sync"
)

// scopeQueues lines up this process's updates by scope before they take a connection.
// Otherwise one busy server would fill the pool with sessions waiting for its lock.
type scopeQueues struct {
	mu     sync.Mutex
	scopes map[uint64]*scopeQueue
}

type scopeQueue struct {
	taken   chan struct{}
	callers int
}

func (q *scopeQueues) await(ctx context.Context, scope uint64) (leave func(), err error) {
	queue := q.join(scope)
	select {
	case queue.taken <- struct{}{}:
		return func() {
			<-queue.taken
			q.quit(scope)
		}, nil
	case <-ctx.Done():
		q.quit(scope)
		return nil, ctx.Err()
	}
}

func (q *scopeQueues) join(scope uint64) *scopeQueue {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.scopes == nil {
		q.scopes = make(map[uint64]*scopeQueue)
	}
	if q.scopes[scope] == nil {
		q.scopes[scope] = &scopeQueue{taken: make(chan struct{}, 1)}
	}
	q.scopes[scope].callers++
	return q.scopes[scope]
}

func (q *scopeQueues) quit(scope uint64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.scopes[scope].callers--
	if q.scopes[scope].callers == 0 {
		delete(q.scopes, scope)
	}
}
