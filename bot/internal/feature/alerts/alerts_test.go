package alerts_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// office is a server whose alerts go to a channel that only its moderators can read.
type office struct {
	*bottest.World
	host              discordtest.User
	prize, moderators discordtest.Role
	staff             uint64
}

func newOffice(t *testing.T) office {
	t.Parallel()
	o := office{World: bottest.NewWorld(t)}
	o.host, o.prize = o.NewHost()
	o.moderators = o.AddRole(o.host.Guild, discordtest.Role{Permissions: rights.ManageEvents})
	o.host.Roles = append(o.host.Roles, o.moderators.ID)
	o.staff = o.host.InNewChannel().Channel
	o.letIn()
	o.Configured(o.host, "Channels", "Alerts", discordtest.Channel{ID: o.staff, Permissions: discordtest.Moderator})
	return o
}

// letIn opens the channel to the moderators, the bot, and some more roles or members.
func (o office) letIn(more ...uint64) {
	overwrites := []discordtest.Overwrite{{ID: o.host.Guild, Deny: rights.ViewChannel}}
	for _, id := range append(more, o.moderators.ID, discordtest.BotID) {
		overwrites = append(overwrites, discordtest.Overwrite{ID: id, Allow: rights.ViewChannel})
	}
	o.SetOverwrites(o.staff, overwrites...)
}

func (o office) withoutChannel() office {
	o.Configured(o.host, "Channels", "Alerts", nil)
	return o
}

// wantAlerts returns the latest.
func (o office) wantAlerts(n int) (latest discordtest.Message) {
	o.T.Helper()
	posts := o.Posts(o.staff)
	for _, latest = range posts {
		o.T.Log(bottest.Plain(latest))
	}
	if len(posts) != n {
		o.T.Fatalf("there are %d alerts, want %d", len(posts), n)
	}
	return latest
}

// told returns what follows a user's next answer, or the zero message.
func (o office) told(u discordtest.User) discordtest.Message {
	req := chat.Request{ID: o.NewID(), Kind: chat.Press, CustomID: action.Menu.ID(), FromPrivate: true, Guild: u.Guild, Channel: u.Channel,
		User: chat.User{ID: u.ID, Name: u.Name}, Roles: u.Roles, Permissions: u.Permissions, BotPermissions: u.BotPermissions}
	return discordtest.Message{Content: cmp.Or(o.Router.Handle(o.T.Context(), req).Below, &chat.Message{}).Content}
}

func (o office) wantNothingTold(u discordtest.User) {
	o.T.Helper()
	if m := o.told(u); m.Content != "" {
		o.T.Errorf("%s is told:\n%s", u.Name, m.Content)
	}
}

func TestARefusedPostIsToldOnceForAsLongAsItLasts(t *testing.T) {
	o := newOffice(t)
	c := o.OpenCup(o.host, "repeat", "daily")
	o.Forbid(o.host.Channel, true)
	for range 6 {
		o.Pass(12 * time.Hour)
	}
	o.Says(o.wantAlerts(1), "A post for "+bottest.ChannelMention(o.host.Channel), "I need View Channel")
	o.wantNothingTold(o.host)

	o.Forbid(o.host.Channel, false)
	for range 3 {
		o.Pass(12 * time.Hour)
	}
	o.Says(c.Final(), "Final standings")
	o.Forbid(o.host.Channel, true)
	o.Pass(bottest.Day)
	o.wantAlerts(2)
}

func TestManyProblemsMakeFewPosts(t *testing.T) {
	o := newOffice(t)
	for range 14 {
		elsewhere := o.host.InNewChannel()
		o.PlanCup(elsewhere, "duration", "30d")
		o.Forbid(elsewhere.Channel, true)
	}
	for minute := range 4 {
		o.Pass(0)
		o.wantAlerts(min(minute+1, 3))
		o.SetClock(o.Now().Add(time.Minute))
	}
}

func TestWithoutAChannelTheNextModeratorIsToldInPrivate(t *testing.T) {
	o := newOffice(t).withoutChannel()
	elsewhere := o.host.InNewChannel()
	o.PlanCup(elsewhere)
	o.Forbid(elsewhere.Channel, true)
	o.Pass(0)
	o.Restart()
	o.wantNothingTold(o.host.Beside("Ada"))
	if below := o.Says(o.host.Slash("leaderboard").Answers(2)[1], bottest.ChannelMention(elsewhere.Channel), "I tell only you"); !below.Private {
		t.Error("the alert is public")
	}
	o.Pass(time.Hour)
	o.wantNothingTold(o.host)
	o.wantAlerts(0)
}

func TestWhatWasMendedMeanwhileIsNotTold(t *testing.T) {
	o := newOffice(t).withoutChannel()
	o.PlanCup(o.host)
	o.Forbid(o.host.Channel, true)
	o.Pass(0)
	o.Forbid(o.host.Channel, false)
	o.Pass(time.Minute)
	o.wantNothingTold(o.host)
}

func TestAnAlertThatCannotBePostedGoesToTheNextModerator(t *testing.T) {
	for name, lose := range map[string]func(office){"refused": func(o office) { o.Forbid(o.staff, true) }, "deleted": func(o office) { o.DeleteChannel(o.staff) }} {
		t.Run(name, func(t *testing.T) {
			o := newOffice(t)
			c := o.OpenCup(o.host)
			lose(o)
			o.BeAway(30 * time.Minute)
			o.Says(o.told(o.host), "I was offline", "Cup", bottest.Absolute(c.Record().Ends))
			if owed := c.Owed(); slices.ContainsFunc(owed, func(p storage.Post) bool { return p.Kind == storage.AlertPost }) {
				t.Errorf("it is tried again: %+v", owed)
			}
		})
	}
}

func TestRolesThatAreRefusedOrDeletedAreTold(t *testing.T) {
	o := newOffice(t)
	entry := o.AddRole(o.host.Guild, discordtest.Role{})
	closed := o.OpenCup(o.host, "name", "Closed", "entry_role", entry, "duration", "1d")
	o.Pass(time.Minute)
	o.DeleteRole(o.host.Guild, entry.ID)
	o.Whispers(closed.Play(o.host.Beside("Ada")), "has been deleted")
	o.Pass(time.Minute)
	o.Says(o.wantAlerts(1), "Closed #1 has lost a role", "Role needed to enter")

	c := o.OpenCup(o.host, "winner_role", o.prize)
	c.Entrant("Bo", 3)
	o.prize.Position = discordtest.BotPosition + 1
	o.ChangeRole(o.host.Guild, o.prize)
	o.Pass(time.Hour)
	o.Pass(time.Hour)
	o.Says(o.wantAlerts(2), "I cannot give "+bottest.RoleMention(o.prize.ID))
}

func TestAnOutageIsToldWithoutTheNameOfAHiddenEvent(t *testing.T) {
	o := newOffice(t)
	hidden := o.host.InNewChannel()
	o.Hide(hidden)
	o.OpenCup(o.host, "name", "Running")
	o.OpenCup(o.host, "name", "Missed", "start", "in 10m", "duration", "10m")
	o.OpenCup(hidden, "name", "Secret")
	o.BeAway(30 * time.Minute)
	o.Pass(time.Minute)
	var all discordtest.Message
	for _, post := range o.Posts(o.staff) {
		all.Content += post.Content
	}
	o.Omits(o.Says(all, "Running #1 has got its time back", "all of Missed #2", "Event #3 has got"), "Secret")
}

func TestEachDeletedRoleOfAnEventIsTold(t *testing.T) {
	o := newOffice(t)
	entry := o.AddRole(o.host.Guild, discordtest.Role{})
	c := o.OpenCup(o.host, "entry_role", entry, "winner_role", o.prize, "duration", "7d")
	ada := o.host.Beside("Ada")
	ada.Roles = []uint64{entry.ID}
	o.DeleteRole(o.host.Guild, o.prize.ID)
	c.Board(ada).Win()
	o.Pass(time.Hour)
	o.Says(o.wantAlerts(1), "Winner's role")
	o.DeleteRole(o.host.Guild, entry.ID)
	for range 6 {
		o.Pass(12 * time.Hour)
		o.Whispers(c.Play(o.host.Beside("Bo")), "has been deleted")
		o.Pass(time.Minute)
	}
	o.Omits(o.Says(o.wantAlerts(2), "Role needed to enter"), "Winner's role")
}

func TestARoleThatEveryRepetitionLacksIsToldOnce(t *testing.T) {
	for _, repeat := range []string{"daily", "weekly"} {
		t.Run(repeat, func(t *testing.T) {
			o := newOffice(t)
			c := o.OpenCup(o.host, "winner_role", o.prize, "repeat", repeat)
			o.DeleteRole(o.host.Guild, o.prize.ID)
			c.Entrant("Ada", 3)
			o.Pass(time.Minute)
			for range 2 * 15 {
				o.Pass(12 * time.Hour)
			}
			o.Says(o.wantAlerts(1), "Cup #1 has lost a role")
			o.Omits(o.Says(c.Final(), "Well played"), "prize")
		})
	}
}

func TestADeletedPrizeIsToldByWhatItWasFor(t *testing.T) {
	o := newOffice(t)
	title := o.AddRole(o.host.Guild, discordtest.Role{Position: 1})
	o.Whispers(bottest.Setup(o.host, "Roles", "Daily's winner", title), "Saved")
	c := o.OpenCup(o.host, "winner_role", o.prize)
	o.DailyOf(c.Entrant("Ada", 3)).Win()
	o.Pass(time.Minute)
	o.DeleteRole(o.host.Guild, o.prize.ID)
	o.DeleteRole(o.host.Guild, title.ID)
	o.Pass(time.Hour)
	o.Says(o.wantAlerts(1), "closed event's prize has been deleted")
	o.Pass(bottest.Day)
	o.Says(o.wantAlerts(2), "Daily's winner has been deleted", "/mastermind-setup")
	if owed := c.Owed(); len(owed) > 0 {
		t.Errorf("it is tried again: %+v", owed)
	}
}

func TestADeletedChannelIsTold(t *testing.T) {
	o := newOffice(t)
	cups, results := o.host.InNewChannel(), o.host.InNewChannel()
	o.Configured(o.host, "Channels", "Results", discordtest.Channel{ID: results.Channel, Permissions: discordtest.Moderator})
	o.OpenCup(cups, "start", "in 1h", "repeat", "weekly")
	o.DailyOf(o.host).Win()
	o.DeleteChannel(cups.Channel)
	o.DeleteChannel(results.Channel)
	o.Pass(time.Hour)
	o.Says(o.wantAlerts(1), "#1 is called off, since its channel was deleted")
	o.Pass(bottest.Day)
	o.Says(o.wantAlerts(2), "Results has been deleted")
}
