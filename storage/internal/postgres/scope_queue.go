package postgres

import (
	"context"
	"sync"
)

// turns queues this process's updates by scope before they take a connection.
// Otherwise one busy server would fill the pool with sessions waiting for its lock.
type turns struct {
	mu     sync.Mutex
	scopes map[uint64]*turn
}

type turn struct {
	taken   chan struct{}
	callers int
}

func (t *turns) await(ctx context.Context, scope uint64) (leave func(), err error) {
	turn := t.join(scope)
	select {
	case turn.taken <- struct{}{}:
		return func() {
			<-turn.taken
			t.quit(scope)
		}, nil
	case <-ctx.Done():
		t.quit(scope)
		return nil, ctx.Err()
	}
}

func (t *turns) join(scope uint64) *turn {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.scopes == nil {
		t.scopes = make(map[uint64]*turn)
	}
	if t.scopes[scope] == nil {
		t.scopes[scope] = &turn{taken: make(chan struct{}, 1)}
	}
	t.scopes[scope].callers++
	return t.scopes[scope]
}

func (t *turns) quit(scope uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.scopes[scope].callers--; t.scopes[scope].callers == 0 {
		delete(t.scopes, scope)
	}
}
