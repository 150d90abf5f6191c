package discord

import (
	"context"
	"net/http"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
)

// wrongBy stands for a host whose clock was wrong when the bot started.
func (r *rig) wrongBy(d time.Duration) { r.client.clock.offset.Store(int64(d)) }

func (r *rig) wantClock(want time.Time) {
	r.t.Helper()
	if off := r.client.Now().Sub(want); off.Abs() > time.Minute {
		r.t.Errorf("the clock is ahead by %v", off)
	}
}

func (r *rig) answerWithDate(date time.Time) {
	r.t.Helper()
	r.Inject(discordtest.Fault{Route: "GET /applications", Times: 1, Header: http.Header{"Date": {date.UTC().Format(http.TimeFormat)}}})
	if _, err := r.client.Application(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
}

func TestTheFirstResponseSetsAWrongClock(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{}, always(say("hello")))
	for _, wrong := range []time.Duration{400 * 24 * time.Hour, time.Hour, -30 * 365 * 24 * time.Hour} {
		r.wrongBy(wrong)
		r.answerWithDate(time.Now())
		r.wantClock(time.Now())
	}
	r.wrongBy(0)
	if r.answerWithDate(time.Now()); r.client.clock.offset.Load() != 0 {
		t.Error("a right clock was set to a date's whole seconds")
	}
}

func TestAnInteractionSetsTheClockBeforeItIsHandled(t *testing.T) {
	t.Parallel()
	var r *rig
	r = start(t, func(context.Context, chat.Request) chat.Reply {
		r.wantClock(time.Now())
		return say("hello")
	})
	for _, wrong := range []time.Duration{72 * time.Hour, -72 * time.Hour} {
		r.wrongBy(wrong)
		r.NewUser("Ada").PressID(discordtest.Message{}, "button").Answer()
	}
}

func TestAProxysWrongDateDoesNotOutweighInteractions(t *testing.T) {
	t.Parallel()
	r, wrong := prepare(t, discordtest.Options{}, always(say("hello"))), time.Now().Add(72*time.Hour)
	r.answerWithDate(wrong)
	r.wantClock(wrong)
	r.client.hearInteraction(r.NewID())
	r.answerWithDate(wrong)
	r.wantClock(time.Now())
	r.client.clock.lastHeard.Store(int64(-time.Hour)) // nobody has played for a while
	r.answerWithDate(wrong)
	r.wantClock(time.Now())
}

func TestALateInteractionDoesNotSetTheClockBack(t *testing.T) {
	t.Parallel()
	r := prepare(t, discordtest.Options{}, always(say("hello")))
	r.client.hearInteraction(firstIDAt(time.Now().Add(-5 * time.Minute)))
	r.wantClock(time.Now())
	r.wrongBy(5 * time.Minute)
	r.answerWithDate(time.Now())
	r.wantClock(time.Now())
}
