package discord

import (
	"sync"
	"time"
)

const (
	maxInFlight = 2048
	maxPerScope = 512 // of one server, or of one user's direct messages
	maxRefusals = 256 // being sent at once

	rememberedInteractions = 14_000
	rememberedUsers        = 14_000
)

// Outcome is how an interaction ended.
type Outcome string

// The outcomes. The first three are the handler's.
const (
	Done    Outcome = "done"
	Refused Outcome = "refused"
	Failed  Outcome = "failed"

	Busy      Outcome = "busy"      // too much work was in flight
	TooFast   Outcome = "too_fast"  // the user was over their rate
	Duplicate Outcome = "duplicate" // it had been delivered before
	Dropped   Outcome = "dropped"   // there was no room even to refuse it
	Lost      Outcome = "lost"      // Discord did not take the answer

	admitted Outcome = ""
)

// admission decides which interactions are worked on.
type admission struct {
	userInterval time.Duration // what one interaction uses of a user's minute; 0 for no limit
	began        time.Time

	mu       sync.Mutex
	seen     recent[struct{}]
	paidTo   recent[time.Duration] // per user, since began: when their allowance is whole again
	scopes   map[uint64]int
	inFlight int
	refusals int
	closed   bool
	pending  sync.WaitGroup
}

func newAdmission(perMinute int) *admission {
	a := &admission{
		began:  time.Now(),
		seen:   newRecent[struct{}](rememberedInteractions),
		scopes: map[uint64]int{},
	}
	if perMinute > 0 {
		a.userInterval = time.Minute / time.Duration(perMinute)
		a.paidTo = newRecent[time.Duration](rememberedUsers)
	}
	return a
}

// enter takes a place, to work or to refuse, unless it returns Duplicate or Dropped.
func (a *admission) enter(in *interaction) Outcome {
	a.mu.Lock()
	defer a.mu.Unlock()
	if _, ok := a.seen.get(in.ID); ok {
		return Duplicate
	}
	verdict := admitted
	switch {
	case a.closed:
		return Dropped
	case a.inFlight == maxInFlight || a.scopes[in.scope()] == maxPerScope:
		verdict = Busy
	case !a.charge(in.User.ID, in.arrived):
		verdict = TooFast
	}
	switch {
	case verdict == admitted:
		a.inFlight++
		a.scopes[in.scope()]++
	case a.refusals == maxRefusals:
		return Dropped
	default:
		a.refusals++
	}
	a.seen.put(in.ID, struct{}{})
	a.pending.Add(1)
	return verdict
}

// charge is a token bucket that holds one minute's allowance, kept as one number.
func (a *admission) charge(user uint64, at time.Time) bool {
	if a.userInterval == 0 {
		return true
	}
	now := at.Sub(a.began)
	paidTo, _ := a.paidTo.get(user)
	paidTo = max(paidTo, now) + a.userInterval
	if paidTo > now+time.Minute {
		return false
	}
	a.paidTo.put(user, paidTo)
	return true
}

func (a *admission) leave(in *interaction, verdict Outcome) {
	defer a.pending.Done()
	a.mu.Lock()
	defer a.mu.Unlock()
	if verdict != admitted {
		a.refusals--
		return
	}
	a.inFlight--
	if a.scopes[in.scope()]--; a.scopes[in.scope()] == 0 {
		delete(a.scopes, in.scope())
	}
}

func (a *admission) load() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.inFlight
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
