package eventui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/game"
)

func TestOnlyModeratorsSeeUnusualPlayMarked(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "boards", 4, "mode", "classic")
	honest, copier := c.Entrant("Honest"), c.Entrant("Copier")
	for _, secret := range []game.Code{"VBOG", "BBVY", "OGBV", "YVVO"} {
		c.Board(honest).Rig(secret).Solve()
		w.CopyCoach(c.Board(copier), secret)
	}
	w.Says(c.Standings(c.Host), "plays like a solver", "never a verdict")
	if file := string(c.Tool("export").Answer().Files[0].Data); strings.Count(file, ",plays like a solver,") != 1 || !strings.Contains(file, ",1000000,20.0,") {
		t.Errorf("the export lacks the evidence:\n%s", file)
	}
	c.Tool("disqualify", "player", copier).Answer()
	w.Omits(c.Standings(c.Host), "🔎")
	c.Tool("reinstate", "player", copier).Answer()
	c.Entrant("Psychic", 1, 1)
	w.Says(c.Standings(c.Host), "(2/4 solved)\n") // luck is no mark

	w.Omits(c.Standings(honest), "🔎")
	w.Pass(bottest.Day / 48)
	w.Omits(w.Says(c.Announcement(), "Psychic"), "🔎")
	c.End()
	w.Omits(c.Final(), "🔎")
}

func TestAModeratorOpensBoardsWithoutSpoilingThem(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "boards", 2)
	ada := c.Entrant("Ada", 3)
	open := c.Board(ada).Miss(1)
	w.Whispers(c.Tool("boards", "player", c.Host), "not in this event")
	list := w.Whispers(c.Tool("boards", "player", ada), "rank 1", "Solved in 3 guesses", "In play, after 1 guess")
	w.Whispers(c.Host.Press(w.Whispers(c.Host.Press(list, "1"), "The solution is"), "Review"), "Skill")
	w.Omits(w.Whispers(c.Host.Press(list, "2"), "14 guesses left"), "solution")
	w.Whispers(c.Press(c.Host, action.Review, action.IDArg(open.ID)), "not finished")
	w.Whispers(c.Press(c.Host, action.Submit, action.IDArg(open.ID), string(open.Secret)), "another player's")
}

func TestTheExportKeepsNamesAsTextAndAddsUp(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"), "boards", 2, "ranking", "raw")
	names := [][2]string{
		{"=SUM(A1:A9)", "'=SUM(A1:A9)"}, {"+1", "'+1"}, {"-1", "'-1"}, {"@here", "'@here"}, {"\t\u200b=1", "'=1"}, {"＝1", "'＝1"},
		{"007", "'007"}, {"TRUE", "'TRUE"}, {"March 1", "'March 1"}, {"a;=1+1", "a;'=1+1"}, {`a,"=1`, `a,"'=1`},
		{"Zoë, \"Z\"\r\nx", `Zoë, "Z"  x`}, {"名前", "名前"},
	}
	var players []discordtest.User
	for _, name := range names {
		players = append(players, c.Entrant(name[0], 1))
	}
	for i, got := range c.Export()[1:] {
		if want := []string{"1", names[i][1], bottest.UserMention(players[i].ID), "17", "", "1", got[6], "", "", fmt.Sprint("'", players[i].ID), "", "0", "", "", "Cup", "2025-03-12"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheLogTellsWhoDidWhat(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	w.Whispers(host.Slash("event log"), "Nothing has been logged")
	c := w.OpenCup(host)
	for range 9 {
		c.Tool("extend", "duration", "90m").Answer()
	}
	c.Host = host.Beside("Deputy")
	c.Host.Permissions = host.Permissions
	c.Tool("disqualify", "player", c.Entrant("Ada", 1), "reason", "<@1> said so").Answer()
	c.End()
	c.Tool("extend", "duration", "1d").Answer() // refused
	log := w.Whispers(host.Slash("event log"), "Deputy\nEnded event #1", `Disqualified Ada from event #1 · \<@`, "Host\nExtended event #1 by 90 minutes")
	w.Omits(log, "1 day", "Created")
	w.Whispers(host.Press(log, "Next"), "Created event #1 · Cup", "Page 2 of 2")
}
