package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/game"
)

func TestOnlyModeratorsSeeUnusualPlayMarked(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "boards", 4, "mode", "classic")
	honest, copier := c.entrant("Honest"), c.entrant("Copier")
	for _, secret := range []game.Code{"VBOG", "BBVY", "OGBV", "YVVO"} {
		c.board(honest).rig(secret).solve()
		w.copyCoach(c.board(copier), secret)
	}
	w.says(c.standings(c.host), "plays like a solver", "never a verdict")
	if file := string(c.tool("export").Answer().Files[0].Data); strings.Count(file, ",plays like a solver,") != 1 || !strings.Contains(file, ",20.0\r\n") {
		t.Errorf("the export lacks the evidence:\n%s", file)
	}
	c.tool("disqualify", "player", copier).Answer()
	w.omits(c.standings(c.host), "🔎")
	c.tool("reinstate", "player", copier).Answer()
	c.entrant("Psychic", 1, 1)
	w.says(c.standings(c.host), "(2/4 solved)\n") // luck is no mark

	w.omits(c.standings(honest), "🔎")
	w.pass(cupDay / 48)
	w.omits(w.says(c.announcement(), "Psychic"), "🔎")
	c.end()
	w.omits(c.final(), "🔎")
}

func TestAModeratorOpensBoardsWithoutSpoilingThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "boards", 2)
	ada := c.entrant("Ada", 3)
	open := c.board(ada).miss(1)
	w.whispers(c.tool("boards", "player", c.host), "not in this event")
	list := w.whispers(c.tool("boards", "player", ada), "rank 1", "Solved in 3 guesses", "In play, after 1 guess")
	w.whispers(c.host.Press(w.whispers(c.host.Press(list, "1"), "The solution is"), "Review"), "Skill")
	w.omits(w.whispers(c.host.Press(list, "2"), "14 turns left"), "solution")
	w.whispers(c.press(c.host, action.Review, action.IDArg(open.id)), "not finished")
	w.whispers(c.press(c.host, action.Submit, action.IDArg(open.id), string(open.secret)), "another player's")
}

func TestTheExportKeepsNamesAsTextAndAddsUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.openCup(w.newModerator("Host"), "boards", 2, "ranking", "raw")
	names := [][2]string{
		{"=SUM(A1:A9)", "'=SUM(A1:A9)"}, {"+1", "'+1"}, {"-1", "'-1"}, {"@here", "'@here"}, {"\t\u200b=1", "'=1"}, {"＝1", "'＝1"},
		{"007", "'007"}, {"TRUE", "'TRUE"}, {"March 1", "'March 1"}, {"a;=1+1", "a;'=1+1"}, {`a,"=1`, `a,"'=1`},
		{"Zoë, \"Z\"\r\nx", `Zoë, "Z"  x`}, {"名前", "名前"},
	}
	var players []user
	for _, name := range names {
		players = append(players, c.entrant(name[0], 1))
	}
	for i, got := range c.export()[1:] {
		if want := []string{"1", names[i][1], userMention(players[i].ID), "17", "", "1", got[6], "", "", fmt.Sprint("'", players[i].ID), "", "0", "", ""}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheLogTellsWhoDidWhat(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	host := w.newModerator("Host")
	w.whispers(host.Slash("event log"), "Nothing has been logged")
	c := w.openCup(host)
	for range 9 {
		c.tool("extend", "duration", "90m").Answer()
	}
	c.host = host.Beside("Deputy")
	c.host.Permissions = host.Permissions
	c.tool("disqualify", "player", c.entrant("Ada", 1), "reason", "<@1> said so").Answer()
	c.end()
	c.tool("extend", "duration", "1d").Answer() // refused
	log := w.whispers(host.Slash("event log"), "Deputy\nEnded event #1", `Disqualified Ada from event #1 · \<@`, "Host\nExtended event #1 by 90 minutes")
	w.omits(log, "1 day", "Created")
	w.whispers(host.Press(log, "Next"), "Created event #1 · Cup", "Page 2 of 2")
}
