package discord

import (
	"context"
	"math/rand/v2"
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
	a := newAdmission(6)
	for _, step := range []struct {
		at      time.Duration
		allowed int
	}{{0, 6}, {9 * time.Second, 0}, {10 * time.Second, 1}, {40 * time.Second, 3}, {time.Hour, 6}} {
		allowed := 0
		for a.charge(1, a.began.Add(step.at)) {
			allowed++
		}
		if allowed != step.allowed {
			t.Errorf("at %v, %d were allowed, want %d", step.at, allowed, step.allowed)
		}
	}
}

func TestRecentKeepsTheLatestAndNoMore(t *testing.T) {
	const capacity = 16
	random := rand.New(rand.NewPCG(1, 2))
	r, latest := newRecent[int](capacity), map[uint64]int{}
	for i := range 5000 {
		key := random.Uint64N(100)
		r.put(key, i)
		latest[key] = i
		for key, at := range latest {
			if got, ok := r.get(key); ok && got != at || !ok && i-at < capacity {
				t.Fatalf("step %d: the key put at %d gives %d, %v", i, at, got, ok)
			}
		}
		if len(r.young)+len(r.old) > 2*capacity {
			t.Fatal("it has outgrown its capacity")
		}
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
