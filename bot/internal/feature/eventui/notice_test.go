package eventui_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// joiner adds a player before the start.
func joiner(c *bottest.Cup, name string) discordtest.User {
	c.T.Helper()
	u := c.Host.Beside(name)
	c.Whispers(u.Press(c.Notice(), "Join"), "You have joined")
	return u
}

func TestAScheduledEventGivesNoticeAndPings(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	fans := w.AddRole(host.Guild, discordtest.Role{Mentionable: true})
	c := w.OpenCup(host, "start", "in 3h", "description", "A *mug* for @everyone", "ping_role", fans)
	w.Omits(w.Says(c.Notice(), "mug", "lasts 1 hour", bottest.Relative(storage.At(w.Now().Add(3*time.Hour)))), "@everyone")
	c.WantPinged("Cup")
	ada, bo, cy := joiner(c, "Ada"), joiner(c, "Bo"), joiner(c, "Cy")
	w.Whispers(bo.Press(w.Whispers(bo.Press(c.Notice(), "Join")), "Leave"), "You have left")
	c.Tool("disqualify", "player", cy).Answer()
	w.Whispers(c.Press(cy, action.LeaveEvent, action.IDArg(c.ID)), "taken you out")
	w.Whispers(c.Play(ada), "not begun")
	w.Pass(time.Minute)
	w.Says(c.Notice(), "1 player has joined")

	w.Pass(179 * time.Minute)
	c.WantPinged("has begun", fans.ID, ada.ID)
	if _, open := c.Notice().Button("Join"); open {
		t.Error("the notice still invites players")
	}
	w.Whispers(c.Press(ada, action.LeaveEvent, action.IDArg(c.ID)), "too late")
	c.Board(ada).Win()
	c.Entrant("Di", 3)
	w.Pass(time.Hour)
	c.WantPinged("Final standings", ada.ID)
	c.WantPosts(0, "Last call")
}

func TestJoiningAnEventTakesWhatPlayingTakes(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	c := w.OpenCup(host, "start", "in 1h")
	early := joiner(c, "Early")
	c.Edit("entry_role", w.AddRole(host.Guild, discordtest.Role{}))
	w.Whispers(host.Beside("Late").Press(c.Notice(), "Join"), "with the role")
	w.Pass(time.Hour)
	w.Whispers(c.Play(early), "with the role")
}

func TestWhoeverJoinsIsPingedOrToldThatTheyWillNotBe(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 1h", "ranking", "raw")
	late := c.Host.Beside("Late") // the oldest account, and the last to join
	var players []uint64
	w.Update(c.Host.Guild, func(tx *storage.Tx) {
		for range 999 {
			players = append(players, w.NewID())
			tx.Entrants(c.ID).Put(players[len(players)-1], storage.Entrant{})
			tx.Members().Put(players[len(players)-1], storage.Member{Name: "Crowd"})
		}
		e, _ := tx.Events().Get(c.ID)
		e.Entrants = len(players)
		tx.Events().Put(c.ID, e)
	})
	last := c.Host.Beside("Last")
	w.Omits(w.Whispers(last.Press(c.Notice(), "Join"), "You have joined"), "cannot ping")
	w.Whispers(late.Press(c.Notice(), "Join"), "You have joined", "cannot ping you")
	c.Edit("boards", 2) // more entrants than one transaction rescores
	w.Pass(time.Hour)
	w.Omits(w.Whispers(c.Press(c.Host, action.Standings, action.IDArg(c.ID), "99"), "1,001 players", "32 (0/2"), "16 (0/2")
	c.WantPosts(20, "has begun")
	c.WantPinged("has begun", append(players, last.ID)...)
}

func TestALongEventHasOneLastCall(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "duration", "6d", "boards", 2)
	c.Entrant("Done", 1, 1)
	halfway := c.Entrant("Halfway", 1)
	c.Tool("disqualify", "player", c.Entrant("Out", 1)).Answer()
	c.Tool("extend", "duration", "1d").Answer()
	w.Pass(6*bottest.Day - time.Second)
	c.WantPosts(0, "Last call")
	w.Pass(time.Second)
	c.Tool("extend", "duration", "2d").Answer()
	w.Pass(3*bottest.Day - time.Second)
	c.WantPinged("Last call", halfway.ID)
}

func TestAnEventPingsOnlyWhatItsModeratorCould(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	staff := w.AddRole(host.Guild, discordtest.Role{})
	loud := w.AddRole(host.Guild, discordtest.Role{Permissions: rights.MentionEveryone})
	w.Whispers(bottest.CreateEventAs(host, "ping_role", staff), "able to ping it yourself")
	w.Whispers(bottest.CreateEventAs(host, "ping_role", discordtest.Role{ID: host.Guild}), "the whole server")
	crier, hushed := host.Beside("Crier"), host.InNewChannel().Channel
	crier.Permissions, crier.Roles = discordtest.Moderator|rights.MentionEveryone, []uint64{loud.ID}
	w.Whispers(bottest.CreateEventAs(crier, "ping_role", staff), "I cannot ping")
	crier.BotPermissions |= rights.MentionEveryone
	w.SetOverwrites(hushed, discordtest.Overwrite{ID: loud.ID, Deny: rights.MentionEveryone})
	w.Whispers(bottest.CreateEventAs(crier, "ping_role", staff, "channel", hushed), "able to ping it yourself")

	c := w.OpenCup(crier, "ping_role", staff, "start", "in 13h", "repeat", "daily")
	w.Whispers(host.Slash("event edit", "name", "Free nitro"), "able to ping it yourself")
	w.Whispers(host.Slash("event edit", "start", "in 1m"), "able to ping it yourself")
	w.Pass(13 * time.Hour)
	c.WantPinged("has begun", staff.ID)
}

func TestDiscordsListFollowsAnEvent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 3h", "repeat", "weekly")
	first, starts := c.Listing(), w.Now().Add(4*time.Hour)
	c.Edit("name", "Friday Cup", "start", "in 4h")
	w.Pass(4 * time.Hour)
	c.Tool("extend", "duration", "1h").Answer()
	w.Pass(0)
	if l := c.Listing(); l.ID != first.ID || l.Name != "Friday Cup" || !l.Starts.Equal(starts) || !l.Ends.Equal(starts.Add(2*time.Hour)) {
		t.Errorf("after the edits it is %+v", l)
	}
	c.End()
	if l := c.Listing(); !l.Starts.Equal(starts.Add(7 * bottest.Day)) {
		t.Errorf("the repetition is %+v", l)
	}
	c.Host.Press(c.Repetition().Tool("cancel").Answer(), "Call it off").Answer()
	w.Pass(0)
	if listed := w.Listings(c.Host.Guild); len(listed) > 0 {
		t.Errorf("Discord still lists %+v", listed)
	}
}

func TestAnEventRunsThoughDiscordWillNotListIt(t *testing.T) {
	t.Parallel()
	for status, code := range map[int]int{http.StatusForbidden: 50013, http.StatusBadRequest: 30038} {
		w := bottest.NewWorld(t)
		w.Inject(discordtest.Fault{Route: "POST /guilds", Status: status, Code: code})
		c := w.OpenCup(w.NewModerator("Host"), "start", "in 1h")
		ada := joiner(c, "Ada")
		w.Omits(c.Host.Slash("event list").Answer(), "try again")
		w.Pass(time.Hour)
		c.WantPinged("has begun", ada.ID)
		if n := w.Requests("POST /guilds"); n != 1 {
			t.Errorf("after a %d, Discord was asked %d times", status, n)
		}
	}
}

// passDying is pass for a bot that dies after each thing that it sends, before it has noted that.
func passDying(w *bottest.World, d time.Duration) {
	w.T.Helper()
	w.SetClock(w.Now().Add(d))
	for {
		due, err := w.App.Due(w.T.Context(), false)
		w.Check(err)
		if len(due) == 0 {
			break
		}
		if due[0].Kind != storage.SendPost {
			w.Check(w.App.Fire(w.T.Context(), due[0]))
		} else if post := bottest.Must(w.Outbox.Claim(w.T.Context(), due[0])); post != nil {
			bottest.Must(w.Outbox.Send(w.T.Context(), post))
		}
	}
	w.Restart()
	w.ForgetNonces()
	w.Pass(time.Minute)
}

func TestAnEventsNoticeAndPingsGoOutOnceThroughCrashes(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	fans := w.AddRole(host.Guild, discordtest.Role{Mentionable: true})
	c := w.PlanCup(host, "start", "in 1h", "duration", "6h", "ping_role", fans)
	passDying(w, 0)
	c.WantPosts(1, "Tap Join")
	c.Listing()
	ada, bo := joiner(c, "Ada"), joiner(c, "Bo")
	passDying(w, time.Hour)
	c.WantPinged("has begun", fans.ID, ada.ID, bo.ID)
	c.Board(ada).Win()
	passDying(w, 5*time.Hour)
	c.WantPinged("Last call", bo.ID)
	passDying(w, time.Hour)
	c.WantPinged("Final standings", ada.ID)
}

func TestAfterDowntimeAnEventSendsNothingThatIsTooLate(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 1h", "duration", "6h", "repeat", "daily")
	ada := joiner(c, "Ada")
	w.Pass(390 * time.Minute) // over the start and the last call
	c.WantPinged("has begun", ada.ID)
	w.Pass(time.Hour)
	w.Pass(18 * time.Hour) // over the next one's notice and start
	c.WantPosts(0, "Last call")
	c.WantPosts(0, "Tap Join")
	c.WantPosts(1, "The event is open")
}

func TestARepetitionsNoticeComesAhead(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for repeat, lead := range map[string]time.Duration{"daily": 3 * time.Hour, "weekly": 2 * bottest.Day, "monthly": 2 * bottest.Day} {
		c := w.OpenCup(w.NewModerator(fmt.Sprint("Host of ", repeat)), "repeat", repeat)
		w.Pass(time.Hour)
		w.Pass(c.Repetition().Record().Starts.Time().Sub(w.Now()) - lead - time.Second)
		c.WantPosts(0, "Tap Join")
		w.Pass(time.Second)
		c.WantPosts(1, "Tap Join")
	}
}

func TestAnEventPingsNobodyWhoIsBannedOrErased(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "start", "in 1h")
	ada, banned, erased := joiner(c, "Ada"), joiner(c, "Banned"), joiner(c, "Erased")
	c.Host.Slash("mastermind-mod ban", "player", banned).Answer()
	w.Pass(time.Minute)
	w.Forbid(c.Host.Channel, true) // so that the ping is stored, and waits
	w.Pass(time.Hour)
	w.Whispers(c.Press(erased, action.Erase, action.IDArg(erased.ID)), "erased")
	w.Forbid(c.Host.Channel, false)
	w.Pass(time.Minute)
	c.WantPinged("has begun", ada.ID)
}

func TestAnEventThatEndsBeforeItsListedStartLeavesDiscordsList(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Mo")
	c := w.OpenCup(host, "start", "in 1h")
	c.Listing()
	w.Pass(59*time.Minute + 30*time.Second) // too late to move its start there
	c.Edit("start", "now", "duration", "10s")
	if listed := w.Listings(host.Guild); len(listed) > 0 {
		t.Errorf("Discord lists %+v", listed)
	}
}
