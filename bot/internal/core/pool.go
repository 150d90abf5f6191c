package core

import (
	"context"
	"runtime"
	"time"

	"mastermind/bot/internal/fair"
)

const (
	maxInPool   = 500 // waiting or at work: 400 of one server, and 334 of one user
	maxPoolWait = 10 * time.Second
	maxExports  = 2 // at once, and one of each server
)

// pool bounds how much of one sort of work runs at once. Those who wait take turns.
type pool struct {
	room   *fair.Capacity
	places *fair.Queue
}

// newPool lets searching and drawing have half of the processors, and so leaves the rest to guesses.
func newPool() *pool {
	processors := max(1, runtime.GOMAXPROCS(0)/2)
	return &pool{fair.NewCapacity(maxInPool), fair.NewQueue(processors, processors)}
}

// newExportPool bounds the memory that exports take. They mostly wait for the database, and no hint should wait with them.
func newExportPool() *pool { return &pool{fair.NewCapacity(maxInPool), fair.NewQueue(maxExports, 1)} }

// InPool runs work that keeps a processor busy, when it is the turn of the context's
// server and user. It refuses with Busy past the pool's bounds.
func (a *App) InPool(ctx context.Context, work func() error) error { return a.pool.run(ctx, work) }

// InExportPool is InPool for an export.
func (a *App) InExportPool(ctx context.Context, work func() error) error {
	return a.exports.run(ctx, work)
}

func (p *pool) run(ctx context.Context, work func() error) error {
	request := fair.FromContext(ctx)
	if !p.room.Enter(request.Who) {
		request.TurnedAway()
		return Busy
	}
	defer p.room.Leave(request.Who)

	turn := make(chan struct{})
	ticket := p.places.Ticket(request.Who, func() { close(turn) })
	defer ticket.Leave()
	ticket.Join()
	request.StepAside()
	ctx, cancel := context.WithTimeout(ctx, maxPoolWait)
	defer cancel()
	select {
	case <-turn:
	case <-ctx.Done():
		if ticket.Withdraw() {
			request.TurnedAway()
			return Busy
		}
	}
	return work()
}
