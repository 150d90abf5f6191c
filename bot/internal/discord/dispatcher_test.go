package discord

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

func TestARepeatedDeliveryActsOnce(t *testing.T) {
	var acts atomic.Int32
	r := start(t, func(context.Context, chat.Request) chat.Reply { acts.Add(1); return say("x") })
	call := r.NewUser("Ada").Slash("guess")
	call.Repeat()
	r.awaitOutcome(Done, 1)
	call.Repeat()
	r.awaitOutcome(Duplicate, 2)
	if acts.Load() != 1 || r.Requests(callbacks) != 1 {
		t.Errorf("%d acts and %d answers", acts.Load(), r.Requests(callbacks))
	}
}

func TestAUserOverTheRateIsToldPrivately(t *testing.T) {
	r := prepare(t, discordtest.Options{}, always(say("x")))
	r.dispatcher.admission = newAdmission(1)
	r.connect()
	ada := r.NewUser("Ada")
	expect(t, ada.Slash("guess").Answer(), "x", false)
	expect(t, ada.InDM().Slash("guess").Answer(), "too_fast en-US", true)
	expect(t, ada.Beside("Bo").Slash("guess").Answer(), "x", false)
	r.awaitOutcome(TooFast, 1)
}

func TestTheAllowanceComesBackEvenly(t *testing.T) {
	a, began := newAdmission(6), time.Now()
	for _, step := range []struct {
		at      time.Duration
		allowed int
	}{{0, 6}, {9 * time.Second, 0}, {10 * time.Second, 1}, {40 * time.Second, 3}, {time.Hour, 6}} {
		allowed := 0
		for a.charge(1, began.Add(step.at)) {
			allowed++
		}
		if allowed != step.allowed {
			t.Errorf("at %v, %d were allowed, want %d", step.at, allowed, step.allowed)
		}
	}
}

func TestOnlyTheLatestUsersAndInteractionsAreRemembered(t *testing.T) {
	a, now := newAdmission(1), time.Now()
	enter := func(id, user uint64) Outcome {
		in := &interaction{Request: chat.Request{ID: firstIDAt(now) + id, User: chat.User{ID: user}}, arrived: now}
		verdict, _ := a.enter(in, responseWindow)
		if verdict.Answered() {
			a.leave(in, verdict)
		}
		return verdict
	}
	const many = 2 * max(rememberedInteractions, rememberedUsers)
	for i := range uint64(many) {
		enter(i, i)
	}
	if a.seen.Len() > rememberedInteractions || a.allowances.Len() > rememberedUsers {
		t.Errorf("%d interactions and %d users are remembered", a.seen.Len(), a.allowances.Len())
	}
	if again, more := enter(many-rememberedInteractions, 0), enter(many, many-rememberedUsers); again != Duplicate || more != TooFast {
		t.Errorf("the oldest interaction is %q, and the oldest user's next is %q", again, more)
	}
}

func TestCloseFinishesWorkInFlight(t *testing.T) {
	s := make(script)
	r := start(t, s.handle)
	call := r.NewUser("Ada").Slash("guess")
	r.Await("the work has begun", func() bool { return r.dispatcher.InFlight() == 1 })
	r.stop()
	<-r.ended
	time.AfterFunc(50*time.Millisecond, func() { s <- say("x") })
	r.dispatcher.Close()
	if len(call.Shown()) != 1 {
		t.Error("Close returned before the answer was out")
	}
}

func TestConnectionsAreReused(t *testing.T) {
	const burst = 30
	r := start(t, always(say("x")))
	ada := r.NewUser("Ada")
	for round := range 10 {
		for range burst {
			ada.Slash("guess")
		}
		r.awaitOutcome(Done, (round+1)*burst)
	}
	if n := r.Connections(); n > 2*burst {
		t.Errorf("%d connections for bursts of %d", n, burst)
	}
}
