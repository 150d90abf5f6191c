package core

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"mastermind/bot/internal/fair"
)

// poolOfOne is a pool with one processor, on which all work takes 100 ms of a synctest bubble's time.
type poolOfOne struct {
	app                            App
	asking                         sync.WaitGroup
	served                         []fair.Who
	busy, turnedAway, steppedAside atomic.Int32
}

func newPoolOfOne() *poolOfOne {
	return &poolOfOne{app: App{pool: &pool{fair.NewCapacity(maxInPool), fair.NewQueue(1, 1)}}}
}

func (p *poolOfOne) ask(who fair.Who, times int) {
	ctx := fair.NewContext(context.Background(), fair.Request{
		Who: who, StepAside: func() { p.steppedAside.Add(1) }, TurnedAway: func() { p.turnedAway.Add(1) },
	})
	for range times {
		p.asking.Go(func() {
			err := p.app.InPool(ctx, func() error {
				p.served = append(p.served, who)
				time.Sleep(100 * time.Millisecond)
				return nil
			})
			if errors.Is(err, Busy) {
				p.busy.Add(1)
			}
		})
	}
	synctest.Wait()
}

func TestOneUsersFloodHoldsUpNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flooder, neighbour, stranger := fair.Who{Server: 1, User: 1}, fair.Who{Server: 1, User: 2}, fair.Who{Server: 2, User: 3}
		p := newPoolOfOne()
		p.ask(flooder, maxInPool)
		refused := p.busy.Load()
		p.ask(neighbour, 1)
		p.ask(stranger, 1)
		if refused != maxInPool/3 || p.busy.Load() != refused || p.steppedAside.Load() != maxInPool-refused+2 {
			t.Errorf("%d of the flood were refused, %d in all, and %d stepped aside", refused, p.busy.Load(), p.steppedAside.Load())
		}
		p.asking.Wait()
		if want := []fair.Who{flooder, stranger, neighbour, flooder}; !slices.Equal(p.served[:4], want) {
			t.Errorf("served first: %v, want %v", p.served[:4], want)
		}
	})
}

func TestNobodyWaitsForThePoolPastItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, began := newPoolOfOne(), time.Now()
		p.ask(fair.Who{Server: 1, User: 1}, 250)
		p.asking.Wait()
		busy := int(p.busy.Load())
		if took := time.Since(began); took > maxPoolWait+100*time.Millisecond || len(p.served)+busy != 250 || int(p.turnedAway.Load()) != busy {
			t.Errorf("in %v, %d were served and %d refused, with %d reported", took, len(p.served), busy, p.turnedAway.Load())
		}
		if p.app.pool.room.Len() != 0 {
			t.Error("some remain in the pool")
		}
	})
}
