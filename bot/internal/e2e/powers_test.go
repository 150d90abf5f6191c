package e2e

import (
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

func TestARoleWithPowersIsNoPrize(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, plainRole := w.newHost()
	add := func(p rights.Permissions) discordtest.Role {
		return w.AddRole(host.Guild, discordtest.Role{Position: 1, Permissions: p})
	}
	const banMembers, manageMessages = 1 << 2, 1 << 13
	organisers, helpers := discordtest.Role{ID: w.organiserBeside(host).Roles[0]}, add(0)
	w.SetOverwrites(host.InNewChannel().Channel, discordtest.Overwrite{ID: helpers.ID, Allow: manageMessages})
	c := w.openCup(host, "winner_role", plainRole)
	for _, role := range []discordtest.Role{add(rights.Administrator), add(banMembers), add(rights.ManageEvents), organisers, helpers} {
		for _, call := range []*discordtest.Call{
			createEventAs(host, "winner_role", role), c.tool("edit", "winner_role", role),
			host.Slash("mastermind-setup daily-role", "role", role), host.Slash("mastermind-setup champion-role", "role", role),
		} {
			w.whispers(call, "moderator's powers")
		}
	}
	w.whispers(host.Slash("mastermind-setup organiser", "role", plainRole), "every winner would become a moderator")
	w.whispers(host.Slash("mastermind-setup daily-role", "role", add(rights.AttachFiles|rights.Connect)), "Saved")
}

func TestAPrizeThatHasGainedPowersIsTakenBackAndNotGiven(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, role := w.newHost()
	c := w.openCup(host, "winner_role", role, "repeat", "daily")
	ada := c.entrant("Ada", 1)
	w.pass(cupDay)
	bo := c.repetition().entrant("Bo", 1)
	w.ChangeRole(host.Guild, discordtest.Role{ID: role.ID, Position: role.Position, Permissions: rights.Administrator})
	w.pass(time.Hour)
	c.wantHolders(role, []user{ada, bo})
	w.whispers(host.Slash("event list"), roleMention(role.ID)+" gives a moderator's powers")
	w.ChangeRole(host.Guild, role)
	w.pass(time.Hour)
	c.wantHolders(role, []user{ada, bo}, "Bo")
}

func TestTheBotWritesOnlyWhereItsModeratorCould(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	organiser, staff, news := w.organiserBeside(host), host.InNewChannel(), host.InNewChannel()
	w.hide(staff)
	w.SetOverwrites(news.Channel, discordtest.Overwrite{ID: host.Guild, Deny: rights.SendMessages}, discordtest.Overwrite{ID: discordtest.BotID, Allow: rights.SendMessages})
	own, theirs := w.openCup(organiser, "start", "in 1h"), w.openCup(news)
	const refused = "send messages there yourself"
	for _, channel := range []any{staff.Channel, news.Channel, discordtest.Channel{ID: host.InNewChannel().Channel, Permissions: rights.ViewChannel}} {
		w.whispers(createEventAs(organiser, "channel", channel), refused)
		w.whispers(own.tool("edit", "channel", channel), refused)
		w.whispers(host.Slash("mastermind-setup results", "channel", channel), refused)
		w.whispers(host.Slash("mastermind-setup leaderboard", "channel", channel), refused)
	}
	w.whispers(organiser.Slash("event edit", "description", "https://example.org", "event", int(theirs.id)), refused)
	w.whispers(createEventAs(organiser, "channel", discordtest.Channel{ID: staff.Channel, Permissions: discordtest.Member}), "has begun")
}

func TestNoModeratorDoesThemselvesAFavour(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"))
	mo := w.organiserBeside(c.host)
	w.duelForfeited(c.host.Beside("Ada"), mo)
	c.tool("disqualify", "player", mo).Answer()
	asked := c.host.Slash("mastermind-mod points", "player", mo, "amount", 10_000).Answer()
	for _, call := range []*discordtest.Call{
		mo.Slash("mastermind-mod points", "player", mo, "amount", 10_000), mo.Press(asked, "Confirm"),
		mo.Slash("event reinstate", "player", mo), mo.Slash("mastermind-mod void-duels", "player", mo),
	} {
		w.whispers(call, "to yourself")
	}
}

func TestManageEventsInOneChannelMakesNoModerator(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	role := w.AddRole(ada.Guild, discordtest.Role{Permissions: rights.ManageEvents})
	inVoice, inCategory := ada.Beside("Singer").InNewChannel(), ada.Beside("Lodger").InNewChannel()
	w.MakeVoice(inVoice.Channel)
	for _, u := range []user{inVoice, inCategory} {
		u.Permissions |= rights.ManageEvents
		w.SetOverwrites(u.Channel, discordtest.Overwrite{ID: u.ID, Allow: rights.ManageEvents})
		for _, call := range []*discordtest.Call{u.Slash("mastermind-mod ban", "player", ada), u.Slash("event log"), createEventAs(u), u.PressID(message{}, action.Log.ID("0"))} {
			w.whispers(call, "Manage Events", "whole server")
		}
		u.Roles = []uint64{role.ID}
		w.whispers(u.Slash("event log"), "Moderators' log")
	}
}

func TestAToolKeepsToItsChannelsEventOrAsks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	league := w.openCup(w.newModerator("Host"), "name", "League", "duration", "20d")
	office, hall := league.host.InNewChannel(), league.host.InNewChannel()
	w.whispers(office.Slash("event extend", "duration", "1h"), "League #1 now ends")

	c := w.openCup(hall, "start", "in 1h")
	w.whispers(hall.Slash("event extend", "duration", "1h"), "Cup #2 now ends")
	w.whispers(hall.InNewThread().Slash("event end"), "Cup #2 has not begun")
	w.whispers(office.Slash("event extend", "duration", "1h"), "Which event", "#1 League", "#2 Cup")

	w.pass(time.Hour)
	cheat := c.entrant("Cheat", 1)
	league.board(cheat).win()
	w.pass(2 * time.Hour)
	w.whispers(hall.Slash("event cancel"), "Which event")
	for _, u := range []user{office, league.host} {
		w.whispers(u.Slash("event disqualify", "player", cheat), "Which event", "#1 League", "#2 Cup")
	}
	for range 2 {
		w.whispers(hall.Slash("event disqualify", "player", cheat), "out of Cup #2")
	}
	w.says(league.standings(office), "Cheat")
	w.whispers(office.Slash("event reinstate", "player", cheat), "back in Cup #2")
	w.whispers(hall.Slash("event reinstate", "player", cheat), "Cup #2", "not disqualified")
	w.pass(2 * wholeDay)
	for _, u := range []user{hall, league.host} {
		w.whispers(u.Slash("event disqualify", "player", cheat), "Which event", "#1 League", "#2 Cup")
	}
}

func TestWhoeverJoinedCanLeaveWithoutTheRole(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, role := w.newHost()
	c := w.openCup(host, "entry_role", role, "start", "in 1h")
	ada := host.Beside("Ada")
	ada.Roles = []uint64{role.ID}
	w.omits(ada.Press(c.notice(), "Join").Answer(), "⚠️")
	ada.Roles = nil
	w.whispers(ada.Press(w.whispers(ada.Press(c.notice(), "Join"), "You have joined", "with the role"), "Leave"), "You have left")
	w.omits(w.whispers(ada.Press(c.notice(), "Join"), "with the role"), "You have joined")
}

func TestADeletedRoleIsNoticed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, prize := w.newHost()
	add := func() discordtest.Role { return w.AddRole(host.Guild, discordtest.Role{Position: 1}) }
	entry, red, blue := add(), add(), add()
	c := w.openCup(host, "entry_role", entry, "winner_role", prize, "format", "teams", "team_1", red, "team_2", blue, "start", "in 1h")
	for _, role := range []discordtest.Role{entry, red, prize} {
		w.DeleteRole(host.Guild, role.ID)
	}
	w.whispers(host.Slash("event list"), "Cup #1", "entry_role, winner_role, team_1")
	w.pass(time.Hour)
	w.omits(w.says(c.announcement(), "was deleted"), "The winner gets")

	ada := host.Beside("Ada")
	w.whispers(c.play(ada), "has been deleted")
	w.omits(w.says(c.edit("remove", "entry_role"), "winner_role, team_1"), "entry_role")
	w.omits(w.whispers(c.play(ada), roleMention(blue.ID)), roleMention(red.ID))
	ada.Roles = []uint64{blue.ID}
	c.board(ada).win()
	c.end()
	w.whispers(host.Slash("event list"), "The winner's role "+roleMention(prize.ID)+" has been deleted")
	if w.pass(8 * cupDay); len(c.owed()) > 0 {
		t.Errorf("still owed: %+v", c.owed())
	}
}
