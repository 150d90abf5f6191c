package e2e

import (
	"context"
	"net/http"
	"reflect"
	"sync"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/worker"
	"mastermind/storage"
)

const postRoute = "POST /channels"

// claim takes the first post that is due, as another process would.
func (c *cup) claim() *outbox.Post {
	c.t.Helper()
	timers, err := c.App.Due(c.t.Context(), false)
	c.check(err)
	n, err := c.Outbox.Claim(c.t.Context(), timers[0])
	if err != nil || n == nil {
		c.t.Fatalf("claimed %v: %v", n, err)
	}
	return n
}

// sendClaimed sends a post, and does not report it.
func (c *cup) sendClaimed(n *outbox.Post) uint64 {
	c.t.Helper()
	sent, err := c.Outbox.Send(c.t.Context(), n)
	c.check(err)
	return sent
}

func TestAPostWhoseAnswerIsLostGoesOutOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Inject(discordtest.Fault{Route: postRoute, Acts: true, Hang: true})
	w.openCup(w.newModerator("Host")).wantPosts(1, "Cup")

	// The client gives up, and by the next attempt Discord has forgotten the nonce.
	w.Inject(discordtest.Fault{Route: postRoute, Acts: true, Status: 502}, discordtest.Fault{Route: postRoute, Status: 403, Code: 50013})
	c := w.openCup(w.newModerator("Host"))
	if owed := c.owed(); len(owed) != 1 || owed[0].Doubtful == 0 {
		t.Fatalf("owed: %+v", owed)
	}
	w.ForgetNonces()
	w.Chatter(c.host.Channel, 250)
	c.entrant("Ada", 1)
	w.pass(time.Minute)
	w.pass(time.Minute)
	c.wantPosts(1, "Cup")
	w.says(c.announcement(), "Ada")
}

func TestACrashAroundAPostNeitherLosesNorDoublesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, sent := range []bool{false, true} {
		c := w.planCup(w.newModerator("Host"))
		if n := c.claim(); sent {
			c.sendClaimed(n)
		}
		w.restart()
		w.ForgetNonces()
		before := w.Requests(postRoute)
		if w.pass(outbox.SendTimeout); w.Requests(postRoute) != before {
			t.Error("the lease was not honoured")
		}
		w.pass(time.Minute)
		w.pass(time.Minute)
		c.wantPosts(1, "Cup")
		w.says(c.announcement(), "The event is open")
	}
}

func TestADoubtfulAnnouncementIsClosedButNotSentAfterTheEnd(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for sent, ended := range map[bool]int{false: 0, true: 1} {
		c := w.planCup(w.newModerator("Host"))
		if n := c.claim(); sent {
			c.sendClaimed(n)
		}
		w.setClock(w.now().Add(2 * time.Hour))
		timers, err := w.App.Due(t.Context(), false)
		w.check(err)
		w.check(w.App.Fire(t.Context(), timers[len(timers)-1])) // the close comes first
		w.pass(0)
		w.pass(time.Minute)
		c.wantPosts(0, "The event is open")
		c.wantPosts(ended, "Ended")
		c.wantPosts(1, "Final standings")
	}
}

func TestALateReportDoesNotDisturbTheAttemptThatTookOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.planCup(w.newModerator("Host"))
	stalled := c.claim()
	w.setClock(w.now().Add(time.Minute))
	c.sendClaimed(c.claim()) // and this process dies
	w.check(w.Outbox.Report(t.Context(), stalled, outbox.Refused, 0, ""))
	w.ForgetNonces()
	w.pass(10 * time.Minute)
	c.wantPosts(1, "Cup")
}

func TestAChangeWhileAPostIsOnItsWayIsNotLost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.planCup(w.newModerator("Host"))
	n := c.claim()
	c.entrant("Ada", 1)
	w.pass(outbox.SendTimeout)
	w.check(w.Outbox.Report(t.Context(), n, outbox.Sent, c.sendClaimed(n), ""))
	w.pass(time.Minute)
	w.says(c.announcement(), "Ada")
}

func TestARefusedPostIsTriedSlowlyAndExplained(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.planCup(w.newModerator("Host"), "duration", "30d")
	w.Forbid(c.host.Channel, true)
	for range 4 * 60 {
		w.pass(time.Minute)
	}
	if attempts := w.Requests(postRoute); attempts != 9 { // after 1, 2, 4 … 60 minutes
		t.Errorf("%d attempts in four hours", attempts)
	}
	office := c.host.InNewChannel()
	list := w.whispers(office.Slash("event list"), "In "+channelMention(c.host.Channel)+" I need View Channel", "try again <t:")

	for range 5 {
		w.whispers(office.Press(list, "Try again"), "within a minute")
		w.pass(time.Second)
	}
	if attempts := w.Requests(postRoute); attempts != 10 {
		t.Errorf("%d attempts, want one more however often the button is pressed", attempts)
	}
	w.Forbid(c.host.Channel, false)
	w.whispers(office.Slash("event list"), "look right now")
	w.pass(time.Minute)
	c.wantPosts(1, "The event is open")
	w.omits(office.Slash("event list").Answer(), "try again")
}

func TestAPostThatIsRefusedForAWeekIsDropped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	w.Forbid(c.host.Channel, true)
	w.pass(time.Hour)
	if w.pass(7 * cupDay); len(c.owed()) != 2 {
		t.Errorf("want the final standings and one edit, got %+v", c.owed())
	}
	if w.pass(time.Hour); len(c.owed()) != 1 || c.owed()[0].Kind != storage.StandingsEdit {
		t.Errorf("want only the edit, got %+v", c.owed())
	}
	w.pass(53 * cupDay)
	if w.pass(time.Hour); len(c.owed()) != 0 {
		t.Errorf("still owed after the event is gone: %+v", c.owed())
	}
}

func TestAnEventStopsRepeatingWhenItsChannelIsGone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "repeat", "daily")
	w.DeleteChannel(c.host.Channel)
	for range 3 {
		w.pass(cupDay)
	}
	if next := c.repetition(); next.record().Stage != storage.Cancelled || next.repetition().record().ID != 0 || len(c.owed()) > 0 {
		t.Errorf("the next is %+v, and owed are %+v", next.record(), c.owed())
	}
}

func TestAPostThatAutoModBlocksGoesOutWithoutNames(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	c.entrant("Rude", 1)
	w.Inject(discordtest.Fault{Route: postRoute, Status: 400, Code: 200000})
	c.end()
	w.omits(w.says(c.final(), "Final standings", "1 player"), "Rude", "Cup")
}

// startWorkers runs the real loop, as so many processes would.
func (w *world) startWorkers(n int) (stop func()) {
	ctx, cancel := context.WithCancel(w.t.Context())
	var workers sync.WaitGroup
	for range n {
		workers.Go(func() { w.Worker.Run(ctx, always) })
	}
	return func() { cancel(); workers.Wait() }
}

func (c *cup) awaitPost(phrase string) {
	c.t.Helper()
	c.Await("a post says "+phrase, func() bool { return len(c.posted(phrase)) > 0 })
}

func TestWorkersRunManyServersEventsOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	stop := w.startWorkers(3)
	defer stop()
	var cups []*cup
	for range worker.BusyScopes + 4 {
		cups = append(cups, w.planCup(w.newModerator("Host")))
	}
	for _, c := range cups {
		w.Await("the announcement is known", func() bool { return c.record().Announcement != 0 })
	}
	w.stayUpUntil(w.now().Add(time.Hour))
	for _, c := range cups {
		c.awaitPost("Final standings")
		c.awaitPost("Ended")
	}
	if stop(); w.Requests(postRoute) != 2*len(cups) {
		t.Errorf("%d posts for %d events", w.Requests(postRoute), len(cups))
	}
}

func TestASlowChannelHoldsUpNoOtherServer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Inject(discordtest.Fault{Route: postRoute, Delay: time.Hour})
	stop := w.startWorkers(1)
	defer stop()
	slow := w.planCup(w.newModerator("Host"))
	w.Await("the post is on its way", func() bool { return w.Requests(postRoute) == 1 })
	leased := slow.owed()[0]
	w.planCup(w.newModerator("Host")).awaitPost("The event is open")
	if !reflect.DeepEqual(slow.owed()[0], leased) {
		t.Error("the other server waited for the slow post to time out")
	}
	stop()
	w.pass(time.Minute)
	slow.wantPosts(1, "The event is open")
}

func TestARefusedPostIsTriedAtEachStart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Inject(discordtest.Fault{Route: postRoute, Status: 403, Code: 50013})
	c := w.openCup(w.newModerator("Host"))
	c.wantPosts(0, "Cup")
	w.restart()
	defer w.startWorkers(1)()
	c.awaitPost("The event is open")
}

func TestAPingInDoubtIsStillFoundAfterItsEventHasEnded(t *testing.T) {
	c := newContenders(t)
	cup := c.openCup(c.host, "start", "in 1h")
	cup.join(c.ada)
	c.setClock(c.now().Add(time.Hour))
	c.Worker.FireAll(t.Context(), must(c.App.Due(t.Context(), false))) // it starts
	c.Inject(discordtest.Fault{Route: "POST /channels", Times: 2, Status: http.StatusNotFound, Page: true, Acts: true})
	c.pass(0)
	cup.end()
	c.pass(time.Minute)
	cup.wantPosts(1, userMention(c.ada.ID))
	c.eraseData(c.ada)
	c.pass(time.Minute)
	cup.wantPosts(0, userMention(c.ada.ID))
}
