package eventui_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func teamsInExport(c *bottest.Cup) map[string]int {
	rows, teams := c.Export(), map[string]int{}
	for _, row := range rows[1:] {
		teams[row[slices.Index(rows[0], "Team")]]++
	}
	return teams
}

func TestWithoutRolesThoseWhoPlayAreDealtEvenly(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	c := w.OpenCup(host, "format", "teams", "start", "in 1m", "boards", 2)
	w.Whispers(bottest.Form(host, c.Panel(), "Teams", "Number of teams", 3), "Red", "Blue", "Green", "You are dealt one")
	c.Join(host.Beside("Absent"))
	w.Pass(time.Minute)
	for i := range 9 {
		u := host.Beside(fmt.Sprint("Player", i))
		w.Follow(u, w.Whispers(c.Press(u, action.Event, action.IDArg(c.ID), "1"))).Miss(i).Win() // a forged pick counts for nothing
		c.Board(u)
	}
	if teams := teamsInExport(c); !maps.Equal(teams, map[string]int{"Red": 3, "Blue": 3, "Green": 3, "": 1}) {
		t.Errorf("the teams are %v", teams)
	}
	c.End()
	w.Says(c.Final(), "The winning team")
}

func TestAPlayerPicksASideOnce(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	shown := preview(host, "Name", "Derby", "Format", "teams").Answer()
	c := published(w, host, w.Whispers(bottest.Form(host, shown, "Teams", "How players get a team", "picked"), "You pick one"))
	ada, bo := host.Beside("Ada"), host.Beside("Bo")
	question := w.Whispers(c.Play(ada), "Pick your team")
	w.Follow(ada, w.Whispers(ada.Press(question, "Blue"), "Blue")).Win()
	w.Omits(w.Whispers(ada.Press(question, "Red"), "Blue"), "Red")
	w.Whispers(bo.Press(w.Whispers(c.Play(bo), "Blue · 1 player"), "Deal me one"), "Red")
	if _, data := w.ExportOf(ada); !bytes.Contains(data, []byte(`"side": 2`)) {
		t.Errorf("the export is\n%s", data)
	}
	c.End()
	w.Says(c.Final(), "The winning team is 🟦 Blue")
	w.Says(host.Slash("event list").Answer(), "won by 🟦 Blue")
}

func TestRolesReplaceSidesAndKeepTheirNamesInTheExport(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	owls, formula := w.AddRole(host.Guild, discordtest.Role{Name: "Owls"}), w.AddRole(host.Guild, discordtest.Role{Name: "=1+1"})
	c := w.OpenCup(host, "format", "teams", "start", "in 1m")
	w.Whispers(bottest.Form(host, c.Panel(), "Teams", "Or roles as teams", owls), "only one team")
	w.Omits(w.Whispers(bottest.Form(host, c.Panel(), "Teams", "Or roles as teams", []discordtest.Role{owls, formula}), bottest.RoleMention(owls.ID)), "Red")
	w.Pass(time.Minute)
	for _, role := range []discordtest.Role{owls, formula} {
		u := host.Beside("Player")
		u.Roles = []uint64{role.ID}
		c.Board(u).Win()
	}
	c.End()
	w.DeleteRole(host.Guild, owls.ID)
	if teams := teamsInExport(c); !maps.Equal(teams, map[string]int{"Owls": 1, "'=1+1": 1}) {
		t.Errorf("the teams are %v", teams)
	}
}
