package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

func TestARoleWithPowersIsNoPrize(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, plainRole := w.NewHost()
	add := func(p rights.Permissions) discordtest.Role {
		return w.AddRole(host.Guild, discordtest.Role{Position: 1, Permissions: p})
	}
	const banMembers, manageMessages = 1 << 2, 1 << 13
	organisers, helpers := discordtest.Role{ID: w.OrganiserBeside(host).Roles[0]}, add(0)
	w.SetOverwrites(host.InNewChannel().Channel, discordtest.Overwrite{ID: helpers.ID, Allow: manageMessages})
	c := w.OpenCup(host, "winner_role", plainRole)
	for _, role := range []discordtest.Role{add(rights.Administrator), add(banMembers), add(rights.ManageEvents), organisers, helpers} {
		for _, call := range []*discordtest.Call{
			bottest.CreateEventAs(host, "winner_role", role), c.Tool("edit", "winner_role", role),
			bottest.Setup(host, "Roles", "Daily's winner", role), bottest.Setup(host, "Roles", "Season's champion", role),
		} {
			w.Whispers(call, "moderator's powers")
		}
	}
	w.Whispers(bottest.Setup(host, "Roles", "Organisers", plainRole), "every winner would become a moderator")
	w.Whispers(bottest.Setup(host, "Roles", "Daily's winner", add(rights.AttachFiles|rights.Connect)), "Saved")
}

func TestAPrizeThatHasGainedPowersIsTakenBackAndNotGiven(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, role := w.NewHost()
	c := w.OpenCup(host, "winner_role", role, "repeat", "daily")
	ada := c.Entrant("Ada", 1)
	w.Pass(bottest.Day)
	bo := c.Repetition().Entrant("Bo", 1)
	w.ChangeRole(host.Guild, discordtest.Role{ID: role.ID, Position: role.Position, Permissions: rights.Administrator})
	w.Pass(time.Hour)
	c.WantHolders(role, []discordtest.User{ada, bo})
	w.Whispers(host.Slash("event list"), bottest.RoleMention(role.ID)+" gives a moderator's powers")
	w.ChangeRole(host.Guild, role)
	w.Pass(time.Hour)
	c.WantHolders(role, []discordtest.User{ada, bo}, "Bo")
}

func TestTheBotWritesOnlyWhereItsModeratorCould(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	organiser, staff, news := w.OrganiserBeside(host), host.InNewChannel(), host.InNewChannel()
	w.Hide(staff)
	w.SetOverwrites(news.Channel, discordtest.Overwrite{ID: host.Guild, Deny: rights.SendMessages}, discordtest.Overwrite{ID: discordtest.BotID, Allow: rights.SendMessages})
	own, theirs := w.OpenCup(organiser, "start", "in 1h"), w.OpenCup(news)
	const refused = "send messages there yourself"
	for _, channel := range []any{staff.Channel, news.Channel, discordtest.Channel{ID: host.InNewChannel().Channel, Permissions: rights.ViewChannel}} {
		w.Whispers(bottest.CreateEventAs(organiser, "channel", channel), refused)
		w.Whispers(own.Tool("edit", "channel", channel), refused)
		w.Whispers(bottest.Setup(host, "Channels", "Results", channel), refused)
		w.Whispers(bottest.Setup(host, "Channels", "Live leaderboard", channel), refused)
	}
	w.Whispers(organiser.Slash("event edit", "description", "https://example.org", "event", int(theirs.ID)), refused)
	w.Whispers(bottest.CreateEventAs(organiser, "channel", discordtest.Channel{ID: staff.Channel, Permissions: discordtest.Member}), "has begun")
}

func TestNoModeratorDoesThemselvesAFavour(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	mo := w.OrganiserBeside(c.Host)
	w.DuelForfeited(c.Host.Beside("Ada"), mo)
	c.Tool("disqualify", "player", mo).Answer()
	asked := c.Host.Slash("mastermind-mod points", "player", mo, "amount", 10_000).Answer()
	for _, call := range []*discordtest.Call{
		mo.Slash("mastermind-mod points", "player", mo, "amount", 10_000), mo.Press(asked, "Confirm"),
		mo.Slash("event reinstate", "player", mo), mo.Slash("mastermind-mod void-duels", "player", mo),
	} {
		w.Whispers(call, "to yourself")
	}
}

func TestManageEventsInOneChannelMakesNoModerator(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	role := w.AddRole(ada.Guild, discordtest.Role{Permissions: rights.ManageEvents})
	inVoice, inCategory := ada.Beside("Singer").InNewChannel(), ada.Beside("Lodger").InNewChannel()
	w.MakeVoice(inVoice.Channel)
	for _, u := range []discordtest.User{inVoice, inCategory} {
		u.Permissions |= rights.ManageEvents
		w.SetOverwrites(u.Channel, discordtest.Overwrite{ID: u.ID, Allow: rights.ManageEvents})
		for _, call := range []*discordtest.Call{u.Slash("mastermind-mod ban", "player", ada), u.Slash("event log"), bottest.CreateEventAs(u), u.PressID(discordtest.Message{}, action.Log.ID("0"))} {
			w.Whispers(call, "Manage Events", "whole server")
		}
		u.Roles = []uint64{role.ID}
		w.Whispers(u.Slash("event log"), "Moderators' log")
	}
}

func TestAToolKeepsToItsChannelsEventOrAsks(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	league := w.OpenCup(w.NewModerator("Host"), "name", "League", "duration", "20d")
	office, hall := league.Host.InNewChannel(), league.Host.InNewChannel()
	w.Whispers(office.Slash("event extend", "duration", "1h"), "League #1 now ends")

	c := w.OpenCup(hall, "start", "in 1h")
	w.Whispers(hall.Slash("event extend", "duration", "1h"), "Cup #2 now ends")
	w.Whispers(hall.InNewThread().Slash("event end"), "Cup #2 has not begun")
	w.Whispers(office.Slash("event extend", "duration", "1h"), "Which event", "#1 League", "#2 Cup")

	w.Pass(time.Hour)
	cheat := c.Entrant("Cheat", 1)
	league.Board(cheat).Win()
	w.Pass(2 * time.Hour)
	w.Whispers(hall.Slash("event cancel"), "Which event")
	for _, u := range []discordtest.User{office, league.Host} {
		w.Whispers(u.Slash("event disqualify", "player", cheat), "Which event", "#1 League", "#2 Cup")
	}
	for range 2 {
		w.Whispers(hall.Slash("event disqualify", "player", cheat), "out of Cup #2")
	}
	w.Says(league.Standings(office), "Cheat")
	w.Whispers(office.Slash("event reinstate", "player", cheat), "back in Cup #2")
	w.Whispers(hall.Slash("event reinstate", "player", cheat), "Cup #2", "not disqualified")
	w.Pass(2 * bottest.Day)
	for _, u := range []discordtest.User{hall, league.Host} {
		w.Whispers(u.Slash("event disqualify", "player", cheat), "Which event", "#1 League", "#2 Cup")
	}
}

func TestWhoeverJoinedCanLeaveWithoutTheRole(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, role := w.NewHost()
	c := w.OpenCup(host, "entry_role", role, "start", "in 1h")
	ada := host.Beside("Ada")
	ada.Roles = []uint64{role.ID}
	w.Omits(ada.Press(c.Notice(), "Join").Answer(), "⚠️")
	ada.Roles = nil
	w.Whispers(ada.Press(w.Whispers(ada.Press(c.Notice(), "Join"), "You have joined", "with the role"), "Leave"), "You have left")
	w.Omits(w.Whispers(ada.Press(c.Notice(), "Join"), "with the role"), "You have joined")
}

func TestADeletedRoleIsNoticed(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, prize := w.NewHost()
	add := func() discordtest.Role { return w.AddRole(host.Guild, discordtest.Role{Position: 1}) }
	entry, red, blue := add(), add(), add()
	c := w.OpenCup(host, "entry_role", entry, "winner_role", prize, "format", "teams", "team_1", red, "team_2", blue, "start", "in 1h")
	for _, role := range []discordtest.Role{entry, red, prize} {
		w.DeleteRole(host.Guild, role.ID)
	}
	w.Whispers(host.Slash("event list"), "Cup #1", "Role needed to enter, Teams, Winner's role")
	w.Pass(time.Hour)
	w.Omits(w.Says(c.Announcement(), "was deleted"), "The winner gets")

	ada := host.Beside("Ada")
	w.Whispers(c.Play(ada), "has been deleted")
	w.Omits(w.Says(c.Edit("remove", "entry_role"), "Teams, Winner's role"), "Role needed to enter")
	w.Omits(w.Whispers(c.Play(ada), bottest.RoleMention(blue.ID)), bottest.RoleMention(red.ID))
	ada.Roles = []uint64{blue.ID}
	c.Board(ada).Win()
	c.End()
	w.Omits(w.Says(c.Final(), "Well played"), "prize")
	if w.Pass(time.Minute); len(c.Owed()) > 0 {
		t.Errorf("still owed: %+v", c.Owed())
	}
}
