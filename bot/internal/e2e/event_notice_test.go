package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func (c *cup) notice() message { return c.Message(c.record().Notice) }

// joiner adds a player before the start.
func (c *cup) joiner(name string) user {
	c.t.Helper()
	u := c.host.Beside(name)
	c.whispers(u.Press(c.notice(), "Join"), "You have joined")
	return u
}

// wantPinged checks whom the posts that hold a phrase have notified, and that each was notified once.
func (c *cup) wantPinged(phrase string, want ...uint64) {
	c.t.Helper()
	var got []uint64
	for _, m := range c.posted(phrase) {
		got = append(got, m.Pings...)
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		c.t.Fatalf("%q pinged %v, want %v", phrase, got, want)
	}
}

func (c *cup) listing() discordtest.Listing {
	c.t.Helper()
	listed := c.Listings(c.host.Guild)
	if len(listed) != 1 {
		c.t.Fatalf("Discord lists %+v, want one event", listed)
	}
	return listed[0]
}

func TestAScheduledEventGivesNoticeAndPings(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	fans := w.AddRole(host.Guild, discordtest.Role{Mentionable: true})
	c := w.openCup(host, "start", "in 3h", "description", "A *mug* for @everyone", "ping_role", fans)
	w.omits(w.says(c.notice(), "mug", "lasts 1 hour", relative(storage.At(w.now().Add(3*time.Hour)))), "@everyone")
	c.wantPinged("Cup")
	ada, bo, cy := c.joiner("Ada"), c.joiner("Bo"), c.joiner("Cy")
	w.whispers(bo.Press(w.whispers(bo.Press(c.notice(), "Join")), "Leave"), "You have left")
	c.tool("disqualify", "player", cy).Answer()
	w.whispers(c.press(cy, action.LeaveEvent, action.IDArg(c.id)), "taken you out")
	w.whispers(c.play(ada), "not begun")
	w.pass(time.Minute)
	w.says(c.notice(), "1 player has joined")

	w.pass(179 * time.Minute)
	c.wantPinged("has begun", fans.ID, ada.ID)
	if _, open := c.notice().Button("Join"); open {
		t.Error("the notice still invites players")
	}
	w.whispers(c.press(ada, action.LeaveEvent, action.IDArg(c.id)), "too late")
	c.board(ada).win()
	c.entrant("Di", 3)
	w.pass(time.Hour)
	c.wantPinged("Final standings", ada.ID)
	c.wantPosts(0, "Last call")
}

func TestJoiningAnEventTakesWhatPlayingTakes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	c := w.openCup(host, "start", "in 1h")
	early := c.joiner("Early")
	c.edit("entry_role", w.AddRole(host.Guild, discordtest.Role{}))
	w.whispers(host.Beside("Late").Press(c.notice(), "Join"), "with the role")
	w.pass(time.Hour)
	w.whispers(c.play(early), "with the role")
}

func TestWhoeverJoinsIsPingedOrToldThatTheyWillNotBe(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 1h", "ranking", "raw")
	late := c.host.Beside("Late") // the oldest account, and the last to join
	var players []uint64
	w.update(c.host.Guild, func(tx *storage.Tx) {
		for range 999 {
			players = append(players, w.NewID())
			tx.Entrants(c.id).Put(players[len(players)-1], storage.Entrant{})
			tx.Members().Put(players[len(players)-1], storage.Member{Name: "Crowd"})
		}
		e, _ := tx.Events().Get(c.id)
		e.Entrants = len(players)
		tx.Events().Put(c.id, e)
	})
	last := c.host.Beside("Last")
	w.omits(w.whispers(last.Press(c.notice(), "Join"), "You have joined"), "cannot ping")
	w.whispers(late.Press(c.notice(), "Join"), "You have joined", "cannot ping you")
	c.edit("boards", 2) // more entrants than one transaction rescores
	w.pass(time.Hour)
	w.omits(w.whispers(c.press(c.host, action.Standings, action.IDArg(c.id), "99"), "1,001 players", "32 (0/2"), "16 (0/2")
	c.wantPosts(20, "has begun")
	c.wantPinged("has begun", append(players, last.ID)...)
}

func TestALongEventHasOneLastCall(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "duration", "6d", "boards", 2)
	c.entrant("Done", 1, 1)
	halfway := c.entrant("Halfway", 1)
	c.tool("disqualify", "player", c.entrant("Out", 1)).Answer()
	c.tool("extend", "duration", "1d").Answer()
	w.pass(6*cupDay - time.Second)
	c.wantPosts(0, "Last call")
	w.pass(time.Second)
	c.tool("extend", "duration", "2d").Answer()
	w.pass(3*cupDay - time.Second)
	c.wantPinged("Last call", halfway.ID)
}

func TestAnEventPingsOnlyWhatItsModeratorCould(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	staff := w.AddRole(host.Guild, discordtest.Role{})
	loud := w.AddRole(host.Guild, discordtest.Role{Permissions: rights.MentionEveryone})
	w.whispers(createEventAs(host, "ping_role", staff), "able to ping it yourself")
	w.whispers(createEventAs(host, "ping_role", discordtest.Role{ID: host.Guild}), "the whole server")
	crier, hushed := host.Beside("Crier"), host.InNewChannel().Channel
	crier.Permissions, crier.Roles = discordtest.Moderator|rights.MentionEveryone, []uint64{loud.ID}
	w.whispers(createEventAs(crier, "ping_role", staff), "I cannot ping")
	crier.BotPermissions |= rights.MentionEveryone
	w.SetOverwrites(hushed, discordtest.Overwrite{ID: loud.ID, Deny: rights.MentionEveryone})
	w.whispers(createEventAs(crier, "ping_role", staff, "channel", hushed), "able to ping it yourself")

	c := w.openCup(crier, "ping_role", staff, "start", "in 13h", "repeat", "daily")
	w.whispers(host.Slash("event edit", "name", "Free nitro"), "able to ping it yourself")
	w.whispers(host.Slash("event edit", "start", "in 1m"), "able to ping it yourself")
	w.pass(13 * time.Hour)
	c.wantPinged("has begun", staff.ID)
}

func TestDiscordsListFollowsAnEvent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 3h", "repeat", "weekly")
	first, starts := c.listing(), w.now().Add(4*time.Hour)
	c.edit("name", "Friday Cup", "start", "in 4h")
	w.pass(4 * time.Hour)
	c.tool("extend", "duration", "1h").Answer()
	w.pass(0)
	if l := c.listing(); l.ID != first.ID || l.Name != "Friday Cup" || !l.Starts.Equal(starts) || !l.Ends.Equal(starts.Add(2*time.Hour)) {
		t.Errorf("after the edits it is %+v", l)
	}
	c.end()
	if l := c.listing(); !l.Starts.Equal(starts.Add(7 * cupDay)) {
		t.Errorf("the repetition is %+v", l)
	}
	c.host.Press(c.repetition().tool("cancel").Answer(), "Call it off").Answer()
	w.pass(0)
	if listed := w.Listings(c.host.Guild); len(listed) > 0 {
		t.Errorf("Discord still lists %+v", listed)
	}
}

func TestAnEventRunsThoughDiscordWillNotListIt(t *testing.T) {
	t.Parallel()
	for status, code := range map[int]int{http.StatusForbidden: 50013, http.StatusBadRequest: 30038} {
		w := newWorld(t)
		w.Inject(discordtest.Fault{Route: "POST /guilds", Status: status, Code: code})
		c := w.openCup(w.newModerator("Host"), "start", "in 1h")
		ada := c.joiner("Ada")
		w.omits(c.host.Slash("event list").Answer(), "try again")
		w.pass(time.Hour)
		c.wantPinged("has begun", ada.ID)
		if n := w.Requests("POST /guilds"); n != 1 {
			t.Errorf("after a %d, Discord was asked %d times", status, n)
		}
	}
}

// passDying is pass for a bot that dies after each thing that it sends, before it has noted that.
func (w *world) passDying(d time.Duration) {
	w.t.Helper()
	w.setClock(w.now().Add(d))
	for {
		due, err := w.App.Due(w.t.Context(), false)
		w.check(err)
		if len(due) == 0 {
			break
		}
		if due[0].Kind != storage.SendPost {
			w.check(w.App.Fire(w.t.Context(), due[0]))
		} else if post := must(w.Outbox.Claim(w.t.Context(), due[0])); post != nil {
			must(w.Outbox.Send(w.t.Context(), post))
		}
	}
	w.restart()
	w.ForgetNonces()
	w.pass(time.Minute)
}

func TestAnEventsNoticeAndPingsGoOutOnceThroughCrashes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	fans := w.AddRole(host.Guild, discordtest.Role{Mentionable: true})
	c := w.planCup(host, "start", "in 1h", "duration", "6h", "ping_role", fans)
	w.passDying(0)
	c.wantPosts(1, "Tap Join")
	c.listing()
	ada, bo := c.joiner("Ada"), c.joiner("Bo")
	w.passDying(time.Hour)
	c.wantPinged("has begun", fans.ID, ada.ID, bo.ID)
	c.board(ada).win()
	w.passDying(5 * time.Hour)
	c.wantPinged("Last call", bo.ID)
	w.passDying(time.Hour)
	c.wantPinged("Final standings", ada.ID)
}

func TestAfterDowntimeAnEventSendsNothingThatIsTooLate(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 1h", "duration", "6h", "repeat", "daily")
	ada := c.joiner("Ada")
	w.pass(390 * time.Minute) // over the start and the last call
	c.wantPinged("has begun", ada.ID)
	w.pass(time.Hour)
	w.pass(18 * time.Hour) // over the next one's notice and start
	c.wantPosts(0, "Last call")
	c.wantPosts(0, "Tap Join")
	c.wantPosts(1, "The event is open")
}

func TestARepetitionsNoticeComesAhead(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for repeat, lead := range map[string]time.Duration{"daily": 3 * time.Hour, "weekly": 2 * cupDay, "monthly": 2 * cupDay} {
		c := w.openCup(w.newModerator(fmt.Sprint("Host of ", repeat)), "repeat", repeat)
		w.pass(time.Hour)
		w.pass(c.repetition().record().Starts.Time().Sub(w.now()) - lead - time.Second)
		c.wantPosts(0, "Tap Join")
		w.pass(time.Second)
		c.wantPosts(1, "Tap Join")
	}
}

func TestAnEventPingsNobodyWhoIsBannedOrErased(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "start", "in 1h")
	ada, banned, erased := c.joiner("Ada"), c.joiner("Banned"), c.joiner("Erased")
	c.host.Slash("mastermind-mod ban", "player", banned).Answer()
	w.pass(time.Minute)
	w.Forbid(c.host.Channel, true) // so that the ping is stored, and waits
	w.pass(time.Hour)
	w.whispers(c.press(erased, action.Erase, action.IDArg(erased.ID)), "erased")
	w.Forbid(c.host.Channel, false)
	w.pass(time.Minute)
	c.wantPinged("has begun", ada.ID)
}
