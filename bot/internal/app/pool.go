package app

import (
	"context"
	"runtime"
	"time"

	"mastermind/bot/internal/fair"
)

const (
	maxInPool   = 500 // waiting or at work: 400 of one server, and 334 of one user
	maxPoolWait = 10 * time.Second
)

// pool lets searching and drawing have half of the processors, and so leaves the rest to guesses.
type pool struct {
	room       *fair.Room
	processors *fair.Queue
}

func newPool() *pool {
	processors := max(1, runtime.GOMAXPROCS(0)/2)
	return &pool{fair.NewRoom(maxInPool), fair.NewQueue(processors, processors)}
}

// InPool runs work that keeps a processor busy, when it is the turn of the context's
// server and user. It refuses with Busy past the pool's bounds.
func (a *App) InPool(ctx context.Context, work func() error) error {
	request := fair.FromContext(ctx)
	if !a.pool.room.Enter(request.Who) {
		request.TurnedAway()
		return Busy
	}
	defer a.pool.room.Leave(request.Who)

	turn := make(chan struct{})
	ticket := a.pool.processors.Ticket(request.Who, func() { close(turn) })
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
