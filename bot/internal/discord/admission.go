package discord

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/fair"
)

const (
	maxInFlight = 12_500 // waiting, at work or being answered: 10,000 of one server
	maxRefusals = 256    // being sent at once

	rememberedInteractions = 14_000
	rememberedUsers        = 14_000
)

// admission decides which interactions are worked on.
type admission struct {
	perMinute int // of one user; 0 for no limit
	inFlight  *fair.Capacity
	refusals  *semaphore.Weighted
	pending   sync.WaitGroup // of both

	mu         sync.Mutex
	seen       *lru.Cache[uint64, struct{}]
	allowances *lru.Cache[uint64, *rate.Limiter] // by user
	lags       lagMeter
	closed     bool
}

func newAdmission(perMinute int) *admission {
	return &admission{
		perMinute:  perMinute,
		inFlight:   fair.NewCapacity(maxInFlight),
		refusals:   semaphore.NewWeighted(maxRefusals),
		seen:       newCache[uint64, struct{}](rememberedInteractions),
		allowances: newCache[uint64, *rate.Limiter](rememberedUsers),
	}
}

// enter returns the verdict on an interaction, and how much of its window it has used.
// If the verdict calls for an answer, the interaction has to leave.
func (a *admission) enter(in *interaction, window time.Duration) (verdict Outcome, lag time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.seen.Contains(in.ID) {
		return Duplicate, 0
	}
	switch lag = a.lags.measure(in.ID, in.arrived); {
	case a.closed:
		return Dropped, lag
	case lag >= window:
		return Expired, lag
	case !a.inFlight.Enter(in.who()):
		verdict = Busy
	case in.Kind != chat.Say && !a.charge(in.User.ID, in.arrived): // a message may yet turn out to be talk
		a.inFlight.Leave(in.who())
		verdict = TooFast
	}
	if verdict != admitted && !a.refusals.TryAcquire(1) {
		return Dropped, lag
	}
	a.seen.Add(in.ID, struct{}{})
	a.pending.Add(1)
	return verdict, lag
}

// charge takes an interaction from a user's allowance, which holds a minute's worth and comes back evenly.
func (a *admission) charge(user uint64, at time.Time) bool {
	if a.perMinute == 0 {
		return true
	}
	allowance, known := a.allowances.Get(user)
	if !known {
		allowance = rate.NewLimiter(rate.Limit(a.perMinute)/60, a.perMinute)
		a.allowances.Add(user, allowance)
	}
	return allowance.AllowN(at, 1)
}

// mayAfford reports whether a user's allowance has room for a message.
func (a *admission) mayAfford(user uint64) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	allowance, known := a.allowances.Get(user)
	return !known || allowance.Tokens() >= 1
}

// chargeMessage is charge, for a message that has been answered.
func (a *admission) chargeMessage(user uint64) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.charge(user, time.Now())
}

func (a *admission) leave(in *interaction, verdict Outcome) {
	if verdict == admitted {
		a.inFlight.Leave(in.who())
	} else {
		a.refusals.Release(1)
	}
	a.pending.Done()
}

// close admits no more, and returns a channel that closes once all have left.
func (a *admission) close() <-chan struct{} {
	a.mu.Lock()
	a.closed = true
	a.mu.Unlock()
	empty := make(chan struct{})
	go func() {
		a.pending.Wait()
		close(empty)
	}()
	return empty
}
