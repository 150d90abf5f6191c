package discord

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/fair"
)

// door is a Dispatcher with no network, in a synctest bubble: time passes only when
// everything waits, so each count is exact however busy the machine is.
type door struct {
	*Dispatcher
	t    *testing.T
	sent uint64

	// Set these before the first interaction.
	work    func(context.Context, chat.Request) // what the handler does before it answers
	latency time.Duration                       // until Discord's response; the request itself acts at once
	skew    time.Duration                       // how far Discord's clock is behind

	mu       sync.Mutex
	worked   map[uint64]int // by server
	outcomes map[Outcome]int
	calls    int // under way
	peak     int // of calls
	logged   bytes.Buffer
}

func atTheDoor(t *testing.T, test func(*door)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2025, time.March, 12, 12, 0, 0, 0, time.UTC))) // a bubble begins before the first snowflake
		d := &door{t: t, work: func(context.Context, chat.Request) {}, worked: map[uint64]int{}, outcomes: map[Outcome]int{}}
		client := NewClient(Options{APIURL: "door://discord", Log: slog.New(slog.NewTextHandler(d, nil))})
		client.transport.RegisterProtocol("door", d)
		d.Dispatcher = NewDispatcher(client, Bot{
			Handle: func(ctx context.Context, req chat.Request) chat.Reply {
				d.locked(func() { d.worked[req.Guild]++ })
				d.work(ctx, req)
				return private(say("board"))
			},
			Notice:  func(_ chat.Request, id string) chat.Reply { return say(id) },
			Observe: func(o Outcome, _ time.Duration) { d.locked(func() { d.outcomes[o]++ }) },
		})
		defer d.Close()
		test(d)
	})
}

func (d *door) locked(do func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	do()
}

func (d *door) Write(p []byte) (n int, err error) {
	d.locked(func() { n, err = d.logged.Write(p) })
	return n, err
}

// RoundTrip takes every request, except a first response after three seconds.
func (d *door) RoundTrip(r *http.Request) (*http.Response, error) {
	resp := &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}
	if path := strings.Split(r.URL.Path, "/"); path[2] == "interactions" && time.Since(createdAt(parseID(path[3])))-d.skew > responseWindow {
		resp = &http.Response{StatusCode: http.StatusNotFound, Body: io.NopCloser(strings.NewReader(`{"code":10062}`))}
	}
	d.locked(func() { d.calls++; d.peak = max(d.peak, d.calls) })
	defer d.locked(func() { d.calls-- })
	return resp, pause(r.Context(), d.latency)
}

// send delivers commands of so many users of a server, which Discord made some time ago.
func (d *door) send(server uint64, users int, ago time.Duration) {
	for range users {
		d.sent++
		id := firstIDAt(time.Now().Add(-ago-d.skew)) + d.sent
		d.dispatch(&interaction{
			Request: chat.Request{ID: id, Kind: chat.Slash, Guild: server, User: chat.User{ID: d.sent}},
			webhook: webhook{"app", "token"}, arrived: time.Now(),
		})
	}
	synctest.Wait()
}

func (d *door) wantOutcomes(want map[Outcome]int) {
	d.t.Helper()
	d.mu.Lock()
	defer d.mu.Unlock()
	if !maps.Equal(d.outcomes, want) {
		d.t.Errorf("the outcomes are %v, want %v", d.outcomes, want)
	}
}

func (d *door) wantWorked(server uint64, want int) {
	d.t.Helper()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.worked[server] != want {
		d.t.Errorf("%d interactions of server %d were worked on, want %d", d.worked[server], server, want)
	}
}

func elapse(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// takes makes the work of all servers but the quiet one last a while.
func takes(d time.Duration) func(context.Context, chat.Request) {
	return func(ctx context.Context, req chat.Request) {
		if req.Guild != quiet {
			_ = pause(ctx, d)
		}
	}
}

const crowded, quiet = 1, 99 // servers

func TestAHandlersSlotIsFreeWhileTheAnswerIsOnItsWay(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.latency = time.Second
		d.send(crowded, maxServerSenders, 0)
		d.wantWorked(crowded, maxServerSenders)
		d.wantOutcomes(nil)
	})
}

func TestNoMoreWorkBeginsThanCanBeAnswered(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.latency = 200 * time.Millisecond
		d.send(crowded, 5000, 0)
		d.wantWorked(crowded, maxServerSenders+maxServerHandlers)
		d.send(quiet, 1, 0)
		d.wantWorked(quiet, 1)
		elapse(time.Second)
		d.wantOutcomes(map[Outcome]int{Done: 5001})
		if d.peak > maxServerSenders+maxServerHandlers+1 {
			t.Errorf("%d calls were under way at once", d.peak)
		}
	})
}

func TestThoseWhoWaitAreDeferredAndThenServed(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.work, d.latency = takes(900*time.Millisecond), 200*time.Millisecond
		d.send(crowded, 10*maxServerHandlers, 0)
		elapse(time.Minute)
		d.wantOutcomes(map[Outcome]int{Done: 10 * maxServerHandlers})
	})
}

func TestThoseWhoWaitAreDeferredSoonerThanThoseAtWork(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.work, d.latency = takes(responseWindow), 100*time.Millisecond
		d.send(crowded, maxServerHandlers+5, 0)
		for _, want := range []int{5, maxServerHandlers} {
			elapse(deferAfter / 2)
			d.locked(func() {
				if d.calls != want {
					t.Errorf("%d deferrals are under way, want %d", d.calls, want)
				}
			})
		}
	})
}

func TestWhoWaitsTooLongIsToldAndNothingCounts(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.work = takes(responseWindow + maxWait)
		d.send(crowded, maxServerHandlers+5, 0)
		elapse(time.Minute)
		d.wantWorked(crowded, maxServerHandlers)
		d.wantOutcomes(map[Outcome]int{Done: maxServerHandlers, Busy: 5})
	})
}

func TestAnotherServerIsNextWhenCrowdsHoldEverySlot(t *testing.T) {
	atTheDoor(t, func(d *door) {
		const crowds = maxHandlers / maxServerHandlers
		finish := make(chan struct{})
		defer close(finish)
		d.work = func(context.Context, chat.Request) { <-finish }
		for server := range uint64(crowds) {
			d.send(crowded+server, 3*maxServerHandlers, 0)
		}
		d.send(quiet, 1, 0)
		d.wantWorked(quiet, 0)
		for range crowds + 1 {
			finish <- struct{}{}
			synctest.Wait()
		}
		d.wantWorked(quiet, 1)
	})
}

func TestACrowdIsBoundedAndLeavesRoomForOthers(t *testing.T) {
	atTheDoor(t, func(d *door) {
		const share, dropped = maxInFlight * 4 / 5, 7
		d.work, d.latency = takes(time.Second), 100*time.Millisecond
		before := runtime.NumGoroutine()
		d.send(crowded, share+maxRefusals+dropped, 0)
		if added := runtime.NumGoroutine() - before; d.InFlight() != share || added > share/4 {
			t.Errorf("%d interactions are in flight, with %d goroutines", d.InFlight(), added)
		}
		d.send(quiet, 1, 0)
		elapse(d.latency)
		d.wantOutcomes(map[Outcome]int{Done: 1, Busy: maxRefusals, Dropped: dropped})
		elapse(summaryDelay)
		d.locked(func() {
			if log := d.logged.String(); strings.Count(log, "\n") != 1 || !strings.Contains(log, "busy=256 dropped=7 top_server=1 in_top_server=263") {
				t.Errorf("the log is:\n%.1000s", log)
			}
		})
		elapse(time.Minute)
		if d.InFlight() != 0 || d.peak > maxServerSenders+maxServerHandlers+maxRefusals {
			t.Errorf("%d interactions remain, and %d calls were under way at once", d.InFlight(), d.peak)
		}
	})
}

func TestWhatCouldNotBeDeferredInTimeIsNotWorkedOn(t *testing.T) {
	atTheDoor(t, func(d *door) {
		const late = 10
		d.work, d.latency = takes(4*time.Second), 2500*time.Millisecond
		d.send(crowded, maxServerHandlers+maxServerSenders+late, 0)
		elapse(time.Minute)
		d.locked(func() {
			if d.outcomes[Expired] != late || d.outcomes[Lost] != 0 || d.worked[crowded] != d.outcomes[Done] {
				t.Errorf("%d were worked on, and the outcomes are %v", d.worked[crowded], d.outcomes)
			}
		})
	})
}

func TestWhatArrivesExpiredIsNotWorkedOnWhateverTheClockSays(t *testing.T) {
	for _, skew := range []time.Duration{0, 10 * time.Second, time.Hour} {
		atTheDoor(t, func(d *door) {
			d.skew = skew
			d.send(quiet, 1, 0)
			elapse(time.Hour)
			d.send(crowded, 3, responseWindow+time.Millisecond)
			d.send(quiet, 1, responseWindow-time.Millisecond)
			d.wantWorked(crowded, 0)
			d.wantOutcomes(map[Outcome]int{Done: 2, Expired: 3})
		})
	}
}

func TestAnIDFromTheFutureExpiresNoOther(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.send(quiet, 1, -time.Hour)
		d.send(quiet, 1, 0)
		d.wantOutcomes(map[Outcome]int{Done: 2})
	})
}

func TestALagThatLastsIsTakenForTheClocks(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.send(quiet, 1, 0)
		d.skew = time.Hour
		for range 3 {
			elapse(lagPeriod)
			d.send(quiet, 1, 0)
		}
		d.wantOutcomes(map[Outcome]int{Done: 3, Expired: 1})
	})
}

func TestWorkThatStepsAsideHoldsNoSlot(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.work = func(ctx context.Context, req chat.Request) {
			request := fair.FromContext(ctx)
			if request.Who != (fair.Who{Server: crowded, User: req.User.ID}) {
				t.Errorf("the context names %v", request.Who)
			}
			request.StepAside()
			time.Sleep(time.Second)
			request.TurnedAway()
		}
		d.send(crowded, 200, 0)
		d.wantWorked(crowded, 200)
		d.Close()
		if log := d.logged.String(); !strings.Contains(log, "pool_busy=200") {
			t.Errorf("the log is:\n%.1000s", log)
		}
	})
}

func TestTheLogStaysShortHoweverMuchIsLost(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.latency = time.Hour
		for range 30 {
			d.send(crowded, 10, 0)
			elapse(time.Second)
		}
		d.Close()
		lost, summaries := 0, 0
		for line := range strings.Lines(d.logged.String()) {
			if _, rest, ok := strings.Cut(line, " lost="); ok {
				count, _, _ := strings.Cut(rest, " ")
				lost += int(parseID(count))
				summaries++
			}
		}
		if lines := strings.Count(d.logged.String(), "\n"); lost != 300 || summaries > 4 || lines != summaries+maxDetailLines {
			t.Errorf("%d lines, of which %d sum up %d lost answers", lines, summaries, lost)
		}
	})
}

func TestCloseDropsWhatStillWaits(t *testing.T) {
	atTheDoor(t, func(d *door) {
		d.work = takes(20 * time.Second)
		d.send(crowded, maxServerHandlers+5, 0)
		d.Close()
		d.send(quiet, 1, 0)
		d.wantWorked(crowded, maxServerHandlers)
		if d.InFlight() != 0 || d.outcomes[Dropped] != 6 {
			t.Errorf("%d remain, and the outcomes are %v", d.InFlight(), d.outcomes)
		}
	})
}
