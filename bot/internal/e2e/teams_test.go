package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
)

func (c *cup) join(u user) {
	c.t.Helper()
	c.whispers(c.press(u, action.JoinEvent, action.IDArg(c.id)), "You have joined")
}

func TestNobodyHasATotalBeforeTheStart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, format := range []string{"solo", "together", "knockout", "teams"} {
		host := w.newModerator("Host")
		ada, options := host.Beside("Ada"), []any{"format", format, "start", "in 1h"}
		if format == "teams" {
			red := w.AddRole(host.Guild, discordtest.Role{})
			ada.Roles, options = []uint64{red.ID}, append(options, "team_1", red, "team_2", w.AddRole(host.Guild, discordtest.Role{}))
		}
		c := w.openCup(host, options...)
		c.join(ada)
		standings := c.standings(host)
		w.says(standings, "Joined\nAda", "1 player")
		w.omits(standings, "solved", "points", "0 players")
	}
}

func TestEditingTheTeamsOrTheFormatKeepsThoseWhoJoined(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	role := func() (discordtest.Role, string) {
		role := w.AddRole(host.Guild, discordtest.Role{})
		return role, fmt.Sprintf("<@&%d>", role.ID)
	}
	red, reds := role()
	blue, blues := role()
	green, greens := role()
	c := w.openCup(host, "start", "in 1h", "mode", "classic")
	ada := host.Beside("Ada")
	c.join(ada)
	w.whispers(c.tool("edit", "team_1", red), "format: teams")
	w.says(c.edit("format", "teams", "team_1", red, "team_2", blue), reds, blues, "a missing one as 13")
	w.whispers(c.tool("edit", "remove", "team_2"), "two to four teams")
	w.whispers(c.tool("edit", "team_3", red), "given twice")
	w.omits(c.edit("team_2", green), blues)
	w.omits(c.edit("format", "knockout"), reds, greens)
	c.edit("format", "teams", "team_1", red, "team_4", green)

	w.pass(time.Hour)
	w.whispers(c.tool("edit", "team_2", blue), "nothing was changed")
	w.whispers(c.play(ada), "You need a team")
	ada.Roles = []uint64{green.ID}
	c.board(ada).win()
	w.says(c.standings(ada), "1 "+greens, "Carried by Ada", "2 "+reds+" · no code broken", "a missing one as 13")
	if _, data := w.exportOf(ada); !strings.Contains(string(data), fmt.Sprintf(`"team_role": "%d"`, green.ID)) {
		t.Errorf("the team is not in:\n%s", data)
	}
}
