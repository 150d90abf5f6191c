package e2e

import (
	"context"
	"net/http"
	"reflect"
	"sync"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/worker"
	"mastermind/storage"
)

const postRoute = "POST /channels"

// claim takes the first post that is due, as another process would.
func claim(c *bottest.Cup) *outbox.Post {
	c.T.Helper()
	timers, err := c.App.Due(c.T.Context(), false)
	c.Check(err)
	n, err := c.Outbox.Claim(c.T.Context(), timers[0])
	if err != nil || n == nil {
		c.T.Fatalf("claimed %v: %v", n, err)
	}
	return n
}

// sendClaimed sends a post, and does not report it.
func sendClaimed(c *bottest.Cup, n *outbox.Post) uint64 {
	c.T.Helper()
	sent, err := c.Outbox.Send(c.T.Context(), n)
	c.Check(err)
	return sent
}

func TestAPostWhoseAnswerIsLostGoesOutOnce(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.Inject(discordtest.Fault{Route: postRoute, Acts: true, Hang: true})
	w.OpenCup(w.NewModerator("Host")).WantPosts(1, "Cup")

	// The client gives up, and by the next attempt Discord has forgotten the nonce.
	w.Inject(discordtest.Fault{Route: postRoute, Acts: true, Status: 502}, discordtest.Fault{Route: postRoute, Status: 403, Code: 50013})
	c := w.OpenCup(w.NewModerator("Host"))
	if owed := c.Owed(); len(owed) != 1 || owed[0].Doubtful == 0 {
		t.Fatalf("owed: %+v", owed)
	}
	w.ForgetNonces()
	w.Chatter(c.Host.Channel, 250)
	c.Entrant("Ada", 1)
	w.Pass(time.Minute)
	w.Pass(time.Minute)
	c.WantPosts(1, "Cup")
	w.Says(c.Announcement(), "Ada")
}

func TestACrashAroundAPostNeitherLosesNorDoublesIt(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, sent := range []bool{false, true} {
		c := w.PlanCup(w.NewModerator("Host"))
		if n := claim(c); sent {
			sendClaimed(c, n)
		}
		w.Restart()
		w.ForgetNonces()
		before := w.Requests(postRoute)
		if w.Pass(outbox.SendTimeout); w.Requests(postRoute) != before {
			t.Error("the lease was not honoured")
		}
		w.Pass(time.Minute)
		w.Pass(time.Minute)
		c.WantPosts(1, "Cup")
		w.Says(c.Announcement(), "The event is open")
	}
}

func TestADoubtfulAnnouncementIsClosedButNotSentAfterTheEnd(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for sent, ended := range map[bool]int{false: 0, true: 1} {
		c := w.PlanCup(w.NewModerator("Host"))
		if n := claim(c); sent {
			sendClaimed(c, n)
		}
		w.SetClock(w.Now().Add(2 * time.Hour))
		timers, err := w.App.Due(t.Context(), false)
		w.Check(err)
		w.Check(w.App.Fire(t.Context(), timers[len(timers)-1])) // the close comes first
		w.Pass(0)
		w.Pass(time.Minute)
		c.WantPosts(0, "The event is open")
		c.WantPosts(ended, "Ended")
		c.WantPosts(1, "Final standings")
	}
}

func TestALateReportDoesNotDisturbTheAttemptThatTookOver(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.PlanCup(w.NewModerator("Host"))
	stalled := claim(c)
	w.SetClock(w.Now().Add(time.Minute))
	sendClaimed(c, claim(c)) // and this process dies
	w.Check(w.Outbox.Report(t.Context(), stalled, outbox.Refused, 0, ""))
	w.ForgetNonces()
	w.Pass(10 * time.Minute)
	c.WantPosts(1, "Cup")
}

func TestAChangeWhileAPostIsOnItsWayIsNotLost(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.PlanCup(w.NewModerator("Host"))
	n := claim(c)
	c.Entrant("Ada", 1)
	w.Pass(outbox.SendTimeout)
	w.Check(w.Outbox.Report(t.Context(), n, outbox.Sent, sendClaimed(c, n), ""))
	w.Pass(time.Minute)
	w.Says(c.Announcement(), "Ada")
}

func TestARefusedPostIsTriedSlowlyAndExplained(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.PlanCup(w.NewModerator("Host"), "duration", "30d")
	w.Forbid(c.Host.Channel, true)
	for range 4 * 60 {
		w.Pass(time.Minute)
	}
	if attempts := w.Requests(postRoute); attempts != 9 { // after 1, 2, 4 … 60 minutes
		t.Errorf("%d attempts in four hours", attempts)
	}
	office := c.Host.InNewChannel()
	list := w.Whispers(office.Slash("event list"), "In "+bottest.ChannelMention(c.Host.Channel)+" I need View Channel", "try again <t:")

	for range 5 {
		w.Whispers(office.Press(list, "Try again"), "within a minute")
		w.Pass(time.Second)
	}
	if attempts := w.Requests(postRoute); attempts != 10 {
		t.Errorf("%d attempts, want one more however often the button is pressed", attempts)
	}
	w.Forbid(c.Host.Channel, false)
	w.Whispers(office.Slash("event list"), "look right now")
	w.Pass(time.Minute)
	c.WantPosts(1, "The event is open")
	w.Omits(office.Slash("event list").Answer(), "try again")
}

func TestAPostThatIsRefusedForAWeekIsDropped(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	w.Forbid(c.Host.Channel, true)
	w.Pass(time.Hour)
	if w.Pass(7 * bottest.Day); len(c.Owed()) != 2 {
		t.Errorf("want the final standings and one edit, got %+v", c.Owed())
	}
	if w.Pass(time.Hour); len(c.Owed()) != 1 || c.Owed()[0].Kind != storage.StandingsEdit {
		t.Errorf("want only the edit, got %+v", c.Owed())
	}
	w.Pass(53 * bottest.Day)
	if w.Pass(time.Hour); len(c.Owed()) != 0 {
		t.Errorf("still owed after the event is gone: %+v", c.Owed())
	}
}

func TestAnEventStopsRepeatingWhenItsChannelIsGone(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "repeat", "daily")
	w.DeleteChannel(c.Host.Channel)
	for range 3 {
		w.Pass(bottest.Day)
	}
	if next := c.Repetition(); next.Record().Stage != storage.Cancelled || next.Repetition().Record().ID != 0 || len(c.Owed()) > 0 {
		t.Errorf("the next is %+v, and owed are %+v", next.Record(), c.Owed())
	}
}

func TestAPostThatAutoModBlocksGoesOutWithoutNames(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	c.Entrant("Rude", 1)
	w.Inject(discordtest.Fault{Route: postRoute, Status: 400, Code: 200000})
	c.End()
	w.Omits(w.Says(c.Final(), "Final standings", "1 player"), "Rude", "Cup")
}

// startWorkers runs the real loop, as so many processes would.
func startWorkers(w *bottest.World, n int) (stop func()) {
	ctx, cancel := context.WithCancel(w.T.Context())
	var workers sync.WaitGroup
	for range n {
		workers.Go(func() { w.Worker.Run(ctx, always) })
	}
	return func() { cancel(); workers.Wait() }
}

func awaitPost(c *bottest.Cup, phrase string) {
	c.T.Helper()
	c.Await("a post says "+phrase, func() bool { return len(c.Posted(phrase)) > 0 })
}

func TestWorkersRunManyServersEventsOnce(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	stop := startWorkers(w, 3)
	defer stop()
	var cups []*bottest.Cup
	for range worker.BusyScopes + 4 {
		cups = append(cups, w.PlanCup(w.NewModerator("Host")))
	}
	for _, c := range cups {
		w.Await("the announcement is known", func() bool { return c.Record().Announcement != 0 })
	}
	w.StayUpUntil(w.Now().Add(time.Hour))
	for _, c := range cups {
		awaitPost(c, "Final standings")
		awaitPost(c, "Ended")
	}
	if stop(); w.Requests(postRoute) != 2*len(cups) {
		t.Errorf("%d posts for %d events", w.Requests(postRoute), len(cups))
	}
}

func TestASlowChannelHoldsUpNoOtherServer(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.Inject(discordtest.Fault{Route: postRoute, Delay: time.Hour})
	stop := startWorkers(w, 1)
	defer stop()
	slow := w.PlanCup(w.NewModerator("Host"))
	w.Await("the post is on its way", func() bool { return w.Requests(postRoute) == 1 })
	leased := slow.Owed()[0]
	awaitPost(w.PlanCup(w.NewModerator("Host")), "The event is open")
	if !reflect.DeepEqual(slow.Owed()[0], leased) {
		t.Error("the other server waited for the slow post to time out")
	}
	stop()
	w.Pass(time.Minute)
	slow.WantPosts(1, "The event is open")
}

func TestARefusedPostIsTriedAtEachStart(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.Inject(discordtest.Fault{Route: postRoute, Status: 403, Code: 50013})
	c := w.OpenCup(w.NewModerator("Host"))
	c.WantPosts(0, "Cup")
	w.Restart()
	defer startWorkers(w, 1)()
	awaitPost(c, "The event is open")
}

func TestAPingInDoubtIsStillFoundAfterItsEventHasEnded(t *testing.T) {
	c := newContenders(t)
	cup := c.OpenCup(c.host, "start", "in 1h")
	cup.Join(c.ada)
	c.SetClock(c.Now().Add(time.Hour))
	c.Worker.FireAll(t.Context(), bottest.Must(c.App.Due(t.Context(), false))) // it starts
	c.Inject(discordtest.Fault{Route: "POST /channels", Times: 2, Status: http.StatusNotFound, Page: true, Acts: true})
	c.Pass(0)
	cup.End()
	c.Pass(time.Minute)
	cup.WantPosts(1, bottest.UserMention(c.ada.ID))
	c.EraseData(c.ada)
	c.Pass(time.Minute)
	cup.WantPosts(0, bottest.UserMention(c.ada.ID))
}

// always is for a worker whose bot can always be reached.
func always() bool { return true }
