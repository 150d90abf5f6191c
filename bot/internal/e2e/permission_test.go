package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

func TestTheWinnersRoleMovesFromWeekToWeek(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	first := w.OpenCup(host, "winner_role", champion, "ranking", "raw", "repeat", "weekly")
	ada, bo, cy := first.Entrant("Ada", 2), first.Entrant("Bo", 2), first.Entrant("Cy", 3)
	all := []discordtest.User{ada, bo, cy}
	w.Pass(7 * bottest.Day)
	first.WantHolders(champion, all, "Ada", "Bo")

	w.Pass(7 * bottest.Day) // nobody plays the second
	first.WantHolders(champion, all, "Ada", "Bo")

	third := first.Repetition().Repetition()
	third.Board(cy).Win()
	third.End()
	third.WantHolders(champion, all, "Cy")

	w.Whispers(first.Tool("disqualify", "player", ada), "is out")
	w.Pass(0)
	third.WantHolders(champion, all, "Cy")
	w.Says(ada.Slash("leaderboard", "board", "events").Answer(), "Cy · 43", "Bo · 25", "2 players")
}

func TestACorrectionAfterTheCloseReachesRanksRoleAndExport(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	c := w.OpenCup(host, "winner_role", champion, "ranking", "raw")
	ada, bo := c.Entrant("Ada", 1), c.Entrant("Bo", 2)
	c.End()

	w.Whispers(host.Slash("event disqualify", "player", ada, "reason", "a second account"), "Ada is out of Cup #1")
	w.Pass(10 * time.Second)
	c.WantHolders(champion, []discordtest.User{ada, bo}, "Bo")
	w.Omits(w.Says(c.Final(), "The winner is Bo"), "Ada")
	w.Omits(w.Says(ada.Slash("leaderboard", "board", "events").Answer(), "Bo · 25"), "Ada")
	if got := c.Export(); got[1][0] != "1" || got[1][1] != "Bo" || got[2][0] != "" || got[2][4] != "disqualified" {
		t.Errorf("the export is %q", got)
	}

	w.Whispers(host.Slash("event reinstate", "player", ada), "Ada is back")
	w.Pass(10 * time.Second)
	c.WantHolders(champion, []discordtest.User{ada, bo}, "Ada")
	w.Says(c.Final(), "The winner is Ada")
	w.Says(ada.Slash("leaderboard", "board", "events").Answer(), "Ada · 25", "Bo · 18")
	c.WantPosts(1, "Final standings")
}

func TestNobodyHandsOutARoleThatTheyCouldNotGive(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	const yours = "able to give it yourself"
	for _, role := range []discordtest.Role{
		{ID: host.Guild},
		w.AddRole(host.Guild, discordtest.Role{Position: 7}), w.AddRole(host.Guild, discordtest.Role{Position: 1, Managed: true}),
	} {
		w.Whispers(bottest.CreateEventAs(host, "winner_role", role), yours)
	}
	w.Whispers(bottest.CreateEventAs(host, "winner_role", discordtest.Role{ID: host.Roles[0]}), "moderator's powers")
	owner := host.Beside("Owner")
	owner.Permissions = rights.Administrator
	w.SetOwner(host.Guild, owner.ID)
	w.Whispers(bottest.CreateEventAs(owner, "winner_role", w.AddRole(host.Guild, discordtest.Role{Position: discordtest.BotPosition + 1})), "I cannot give")

	junior := host.Beside("Junior")
	junior.Permissions = discordtest.Moderator
	w.Whispers(bottest.CreateEventAs(junior, "winner_role", champion), yours)
}

func TestARefusedRoleIsShownAndGivenLater(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	c := w.OpenCup(host, "winner_role", champion)
	ada := c.Entrant("Ada", 1)
	w.Inject(discordtest.Fault{Route: "PUT /guilds", Status: 403, Code: 50013})
	c.End()
	w.Whispers(host.Slash("event list"), "I cannot give "+bottest.RoleMention(champion.ID))
	w.Pass(time.Minute)
	c.WantHolders(champion, []discordtest.User{ada}, "Ada")
}

func TestAServerWithOnlyTheCommandsIsToldToInviteTheBot(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, champion := w.NewHost()
	c := w.OpenCup(host, "winner_role", champion)
	c.Entrant("Ada", 1)
	elsewhere := host.InNewChannel().Channel
	w.Kick(host.Guild)
	invite := fmt.Sprintf("<%s&guild_id=%d>", chat.InviteURL(discordtest.AppID), host.Guild)
	for _, call := range []*discordtest.Call{
		bottest.CreateEventAs(host), bottest.CreateEventAs(host, "channel", elsewhere), bottest.CreateEventAs(host, "winner_role", champion),
		bottest.Setup(host, "Channels", "Results", host.Channel),
	} {
		w.Whispers(call, "not me as a member", invite)
	}
	w.Omits(bottest.Setup(host, "Channels", "Results", nil).Answer(), invite)

	w.Pass(time.Hour)
	if !slices.ContainsFunc(c.Owed(), func(p storage.Post) bool { return p.Kind == storage.RoleChange }) {
		t.Errorf("the role is not kept for the bot's return: %+v", c.Owed())
	}
	for _, locale := range []string{"en-US", "de", "es-ES", "fr", "pt-BR"} {
		host.Locale = locale
		if list := w.Whispers(host.Slash("event list")); strings.Count(list.Content, invite) != 1 {
			t.Errorf("want the link once in:\n%s", list.Content)
		}
	}
}

func TestAnEventIsCreatedWhenDiscordWillNotSayWhetherTheBotIsThere(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	w.Inject(discordtest.Fault{Route: "GET /guilds", Status: 503})
	w.OpenCup(w.NewModerator("Host")).WantPosts(1, "The event is open")
}

func TestATimeoutIsNotBlamedOnPermissions(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	host.BotPermissions = rights.ViewChannel | rights.ReadMessageHistory
	w.TimeOut(host.Guild, time.Now().Add(time.Hour))
	w.Whispers(bottest.CreateEventAs(host), "timed out")
	w.TimeOut(host.Guild, time.Now().Add(-time.Hour))
	w.Whispers(bottest.CreateEventAs(host), "I need Send Messages")
}
