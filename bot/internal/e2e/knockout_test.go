package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
)

var bracketFolder = flag.String("brackets", "", "a folder for the pictures of brackets of 2 to 256 players")

// openKnockout has players join a knockout, and lets it begin.
func (w *world) openKnockout(host user, names []string, options ...any) (c *cup, players []user) {
	w.t.Helper()
	c = w.openCup(host, append(options, "format", "knockout", "start", "in 1m")...)
	notice := c.Message(c.record().Notice)
	for _, name := range names {
		players = append(players, host.Beside(name))
		w.whispers(players[len(players)-1].Press(notice, "Join"))
	}
	w.pass(time.Minute)
	return c, players
}

func (c *cup) lastRoundPost() message {
	posts := c.posted(roundMark)
	return posts[len(posts)-1]
}

func TestAKnockoutPostsEachRoundAndCrownsItsChampion(t *testing.T) {
	w := newWorld(t)
	host, role := w.newHost()
	c, players := w.openKnockout(host, []string{"Ada", "Bo", "Cy", "Di"}, "winner_role", role)
	semis := c.lastRoundPost()
	w.says(semis, "Semi-final", "Ada (", "Bo (", "Cy (", "Di (", " vs ")
	if _, play := semis.Button("Play"); !play || len(semis.Files) != 1 {
		t.Errorf("the round has %d pictures in:\n%s", len(semis.Files), plain(semis))
	}
	ada := players[0]
	w.says(w.whispers(c.play(ada)), "Semi-final", "against ")
	w.says(c.board(ada).win(), "You have played your boards")
	w.pass(30 * time.Minute)
	w.pass(standingsEdited)

	c.wantPosts(1, "Final standings")
	w.says(c.final(), "The winner is Ada", "Champion")
	c.wantHolders(role, players, "Ada")
	w.says(w.whispers(ada.Press(c.final(), "Bracket")), "who did not play", "are both out", "has a bye")
	w.says(w.whispers(c.tool("boards", "player", ada)), "Champion", "1.1")
	if _, data := w.exportOf(ada); !strings.Contains(string(data), `"knockout_rounds_won": 2`) {
		t.Errorf("the rounds won are not in:\n%s", data)
	}
	rows := c.export()
	if column := slices.Index(rows[0], "Guesses 1.1"); len(rows) != 5 || column < 0 || rows[1][1] != "Ada" || rows[1][column] != "1" || rows[2][column] != "" {
		t.Errorf("the export is %q", rows)
	}
}

// standingsEdited is long enough for an event's messages to catch up.
const standingsEdited = 10 * time.Second

func TestATieCallsBothPlayersBack(t *testing.T) {
	w := newWorld(t)
	c, players := w.openKnockout(w.newModerator("Host"), []string{"Ada", "Bo"}, "mode", "classic")
	c.board(players[0]).miss(12)
	c.board(players[1]).miss(12)
	w.pass(0)
	w.says(c.lastRoundPost(), "A tie!", fmt.Sprintf("<@%d>", players[0].ID), fmt.Sprintf("<@%d>", players[1].ID))
	w.says(w.whispers(players[0].Press(c.lastRoundPost(), "Play")), "tie-break")
	c.board(players[0]).miss(12)
	w.says(c.board(players[1]).win(), "You have won the final", "to their 26.00")
}

func TestEveryPlayerFindsTheirMatchInTheBracket(t *testing.T) {
	sizes := []int{2, 5, 20}
	if *bracketFolder != "" {
		sizes = []int{2, 5, 16, 64, 256}
	}
	for _, size := range sizes {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			w := newWorld(t)
			var names []string
			for i := range size {
				names = append(names, fmt.Sprint([]string{"Ada", "Maximiliane von Hohenzollern", "codebreaker_", "José", "*_~*_~*_~*_~*_~*_~*_~*_~", "小明"}[i%6], i))
			}
			c, players := w.openKnockout(w.newModerator("Host"), names, "name", "Friday Cup")
			round := c.lastRoundPost()
			var m message
			for i, u := range players {
				if i%12 == 0 {
					m = w.whispers(u.Press(round, "Bracket"), names[i]+"__")
				}
				if opened := w.whispers(c.play(u)); *bracketFolder != "" && strings.Contains(plain(opened), "against") {
					c.follow(u, opened).miss(i % 5).win()
				}
			}
			w.pass(0)
			saveBracket(t, fmt.Sprint(size, "-first"), m)
			saveBracket(t, fmt.Sprint(size, "-later"), w.whispers(players[0].Press(round, "Bracket")))
		})
	}
}

func saveBracket(t *testing.T, name string, m message) {
	t.Helper()
	if len(m.Files) != 1 {
		t.Fatalf("there is no picture with:\n%s", plain(m))
	}
	if *bracketFolder != "" {
		if err := os.WriteFile(filepath.Join(*bracketFolder, name+".png"), m.Files[0].Data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTeamsAreShownWithThoseWhoCarriedThem(t *testing.T) {
	w := newWorld(t)
	host := w.newModerator("Host")
	red, blue := w.AddRole(host.Guild, discordtest.Role{}), w.AddRole(host.Guild, discordtest.Role{})
	reds, blues := fmt.Sprintf("<@&%d>", red.ID), fmt.Sprintf("<@&%d>", blue.ID)
	c := w.openCup(host, "format", "teams", "team_1", red, "team_2", blue, "ranking", "raw", "mode", "classic")
	ada, bo := host.Beside("Ada"), host.Beside("Bo")
	w.whispers(c.play(ada), "You need a team", reds, blues)
	ada.Roles = []uint64{red.ID, blue.ID}
	w.whispers(c.play(ada), "more than one team")
	ada.Roles, bo.Roles = []uint64{blue.ID}, []uint64{red.ID}
	c.board(ada).miss(2).win()
	c.board(bo).miss(4).win()
	w.says(c.standings(bo), "You play for "+reds)
	w.pass(time.Hour)
	w.says(c.final(), "The winning team is "+blues, "1 "+blues+" · 7.00", "Carried by Ada (3)", "2 "+reds+" · 8.20")
	rows := c.export()
	if column := slices.Index(rows[0], "Team"); column < 0 || rows[1][column] != "2" || rows[2][column] != "1" {
		t.Errorf("the export is %q", rows)
	}
}
