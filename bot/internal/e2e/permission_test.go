package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestTheWinnersRoleMovesFromWeekToWeek(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	first := w.openCup(host, "winner_role", champion, "ranking", "raw", "repeat", "weekly")
	ada, bo, cy := first.entrant("Ada", 2), first.entrant("Bo", 2), first.entrant("Cy", 3)
	all := []user{ada, bo, cy}
	w.pass(7 * cupDay)
	first.wantHolders(champion, all, "Ada", "Bo")

	w.pass(7 * cupDay) // nobody plays the second
	first.wantHolders(champion, all, "Ada", "Bo")

	third := first.repetition().repetition()
	third.board(cy).win()
	third.end()
	third.wantHolders(champion, all, "Cy")

	w.whispers(first.tool("disqualify", "player", ada), "is out")
	w.pass(0)
	third.wantHolders(champion, all, "Cy")
	w.says(ada.Slash("leaderboard", "board", "events").Answer(), "Cy · 43", "Bo · 25", "2 players")
}

func TestACorrectionAfterTheCloseReachesRanksRoleAndExport(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	c := w.openCup(host, "winner_role", champion, "ranking", "raw")
	ada, bo := c.entrant("Ada", 1), c.entrant("Bo", 2)
	c.end()

	w.whispers(host.Slash("event disqualify", "player", ada, "reason", "a second account"), "Ada is out of Cup #1")
	w.pass(10 * time.Second)
	c.wantHolders(champion, []user{ada, bo}, "Bo")
	w.omits(w.says(c.final(), "The winner is Bo"), "Ada")
	w.omits(w.says(ada.Slash("leaderboard", "board", "events").Answer(), "Bo · 25"), "Ada")
	if got := c.export(); got[1][0] != "1" || got[1][1] != "Bo" || got[2][0] != "" || got[2][4] != "disqualified" {
		t.Errorf("the export is %q", got)
	}

	w.whispers(host.Slash("event reinstate", "player", ada), "Ada is back")
	w.pass(10 * time.Second)
	c.wantHolders(champion, []user{ada, bo}, "Ada")
	w.says(c.final(), "The winner is Ada")
	w.says(ada.Slash("leaderboard", "board", "events").Answer(), "Ada · 25", "Bo · 18")
	c.wantPosts(1, "Final standings")
}

func TestNobodyHandsOutARoleThatTheyCouldNotGive(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	const yours = "able to give it yourself"
	for _, role := range []discordtest.Role{
		{ID: host.Guild},
		w.AddRole(host.Guild, discordtest.Role{Position: 7}), w.AddRole(host.Guild, discordtest.Role{Position: 1, Managed: true}),
	} {
		w.whispers(createEventAs(host, "winner_role", role), yours)
	}
	w.whispers(createEventAs(host, "winner_role", discordtest.Role{ID: host.Roles[0]}), "moderator's powers")
	owner := host.Beside("Owner")
	owner.Permissions = rights.Administrator
	w.SetOwner(host.Guild, owner.ID)
	w.whispers(createEventAs(owner, "winner_role", w.AddRole(host.Guild, discordtest.Role{Position: discordtest.BotPosition + 1})), "I cannot give")

	junior := host.Beside("Junior")
	junior.Permissions = discordtest.Moderator
	w.whispers(createEventAs(junior, "winner_role", champion), yours)
}

func TestARefusedRoleIsShownAndGivenLater(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	c := w.openCup(host, "winner_role", champion)
	ada := c.entrant("Ada", 1)
	w.Inject(discordtest.Fault{Route: "PUT /guilds", Status: 403, Code: 50013})
	c.end()
	w.whispers(host.Slash("event list"), "I cannot give "+roleMention(champion.ID))
	w.pass(time.Minute)
	c.wantHolders(champion, []user{ada}, "Ada")
}

func TestAServerWithOnlyTheCommandsIsToldToInviteTheBot(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host, champion := w.newHost()
	c := w.openCup(host, "winner_role", champion)
	c.entrant("Ada", 1)
	elsewhere := host.InNewChannel().Channel
	w.Kick(host.Guild)
	invite := fmt.Sprintf("<%s&guild_id=%d>", chat.InviteURL(discordtest.AppID), host.Guild)
	for _, call := range []*discordtest.Call{
		createEventAs(host), createEventAs(host, "channel", elsewhere), createEventAs(host, "winner_role", champion),
		host.Slash("mastermind-setup results", "channel", host.Channel),
	} {
		w.whispers(call, "not me as a member", invite)
	}
	w.omits(host.Slash("mastermind-setup results", "off", true).Answer(), invite)

	w.pass(time.Hour)
	if !slices.ContainsFunc(c.owed(), func(p storage.Post) bool { return p.Kind == storage.RoleChange }) {
		t.Errorf("the role is not kept for the bot's return: %+v", c.owed())
	}
	for _, locale := range []string{"en-US", "de", "es-ES", "fr", "pt-BR"} {
		host.Locale = locale
		if list := w.whispers(host.Slash("event list")); strings.Count(list.Content, invite) != 1 {
			t.Errorf("want the link once in:\n%s", list.Content)
		}
	}
}

func TestAnEventIsCreatedWhenDiscordWillNotSayWhetherTheBotIsThere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Inject(discordtest.Fault{Route: "GET /guilds", Status: 503})
	w.openCup(w.newModerator("Host")).wantPosts(1, "The event is open")
}

func TestATimeoutIsNotBlamedOnPermissions(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	host.BotPermissions = rights.ViewChannel | rights.ReadMessageHistory
	w.TimeOut(host.Guild, time.Now().Add(time.Hour))
	w.whispers(createEventAs(host), "timed out")
	w.TimeOut(host.Guild, time.Now().Add(-time.Hour))
	w.whispers(createEventAs(host), "I need Send Messages")
}
