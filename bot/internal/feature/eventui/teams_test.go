package eventui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestNobodyHasATotalBeforeTheStart(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	for _, format := range []string{"solo", "together", "knockout", "teams"} {
		host := w.NewModerator("Host")
		ada, options := host.Beside("Ada"), []any{"format", format, "start", "in 1h"}
		if format == "teams" {
			red := w.AddRole(host.Guild, discordtest.Role{})
			ada.Roles, options = []uint64{red.ID}, append(options, "team_1", red, "team_2", w.AddRole(host.Guild, discordtest.Role{}))
		}
		c := w.OpenCup(host, options...)
		c.Join(ada)
		standings := c.Standings(host)
		w.Says(standings, "Joined\nAda", "1 player")
		w.Omits(standings, "solved", "points", "0 players")
	}
}

func TestEditingTheTeamsOrTheFormatKeepsThoseWhoJoined(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	role := func() (discordtest.Role, string) {
		role := w.AddRole(host.Guild, discordtest.Role{})
		return role, fmt.Sprintf("<@&%d>", role.ID)
	}
	red, reds := role()
	blue, blues := role()
	green, greens := role()
	c := w.OpenCup(host, "start", "in 1h", "mode", "classic")
	ada := host.Beside("Ada")
	c.Join(ada)
	w.Whispers(c.Tool("edit", "team_1", red), "format: teams")
	w.Says(c.Edit("format", "teams", "team_1", red, "team_2", blue), reds, blues, "a missing one as 13")
	w.Whispers(c.Tool("edit", "remove", "team_2"), "only one team")
	w.Whispers(c.Tool("edit", "team_3", red), "given twice")
	w.Omits(c.Edit("team_2", green), blues)
	w.Omits(c.Edit("format", "knockout"), reds, greens)
	c.Edit("format", "teams", "team_1", red, "team_4", green)

	w.Pass(time.Hour)
	w.Whispers(c.Tool("edit", "team_2", blue), "nothing was changed")
	w.Whispers(c.Play(ada), "You need a team")
	ada.Roles = []uint64{green.ID}
	c.Board(ada).Win()
	w.Says(c.Standings(ada), "1 "+greens, "Carried by Ada", "2 "+reds+" · no code broken", "a missing one as 13")
	if _, data := w.ExportOf(ada); !strings.Contains(string(data), fmt.Sprintf(`"team_role": "%d"`, green.ID)) {
		t.Errorf("the team is not in:\n%s", data)
	}
}
