package discord

import (
	"sync"
	"time"

	"mastermind/bot/internal/fair"
)

const (
	maxInFlight = 12_500 // waiting, at work or being answered: 10,000 of one server
	maxRefusals = 256    // being sent at once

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
	Expired   Outcome = "expired"   // its time to be answered ran out before work on it began
	Lost      Outcome = "lost"      // Discord did not take the answer

	admitted Outcome = ""
)

// Answered reports whether an interaction that ended so was given an answer, or an attempt at one.
func (o Outcome) Answered() bool { return o != Duplicate && o != Dropped && o != Expired }

// admission decides which interactions are worked on.
type admission struct {
	userInterval time.Duration // what one interaction uses of a user's minute; 0 for no limit
	began        time.Time
	room         *fair.Room

	mu       sync.Mutex
	seen     recent[struct{}]
	paidTo   recent[time.Duration] // per user, since began: when their allowance is whole again
	lags     lagMeter
	refusals int
	closed   bool
	pending  sync.WaitGroup
}

func newAdmission(perMinute int) *admission {
	a := &admission{
		began: time.Now(),
		seen:  newRecent[struct{}](rememberedInteractions),
		room:  fair.NewRoom(maxInFlight),
	}
	if perMinute > 0 {
		a.userInterval = time.Minute / time.Duration(perMinute)
		a.paidTo = newRecent[time.Duration](rememberedUsers)
	}
	return a
}

// enter returns the verdict on an interaction, and how much of its window it has used.
// If the verdict calls for an answer, the interaction has to leave.
func (a *admission) enter(in *interaction, who fair.Who, window time.Duration) (verdict Outcome, lag time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if _, ok := a.seen.get(in.ID); ok {
		return Duplicate, 0
	}
	switch lag = a.lags.measure(in.ID, in.arrived); {
	case a.closed:
		return Dropped, lag
	case lag >= window:
		return Expired, lag
	case !a.room.Enter(who):
		verdict = Busy
	case !a.charge(in.User.ID, in.arrived):
		a.room.Leave(who)
		verdict = TooFast
	}
	if verdict != admitted {
		if a.refusals == maxRefusals {
			return Dropped, lag
		}
		a.refusals++
	}
	a.seen.put(in.ID, struct{}{})
	a.pending.Add(1)
	return verdict, lag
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

func (a *admission) leave(who fair.Who, verdict Outcome) {
	defer a.pending.Done()
	if verdict == admitted {
		a.room.Leave(who)
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.refusals--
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
