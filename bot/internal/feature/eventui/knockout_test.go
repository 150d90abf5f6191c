package eventui_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

var bracketFolder = flag.String("brackets", "", "a folder for the pictures of brackets of 2 to 256 players")

func TestAKnockoutPostsEachRoundAndCrownsItsChampion(t *testing.T) {
	w := bottest.NewWorld(t)
	host, role := w.NewHost()
	c, players := w.OpenKnockout(host, []string{"Ada", "Bo", "Cy", "Di"}, "winner_role", role)
	semis := c.LastRoundPost()
	w.Says(semis, "Semi-final", "Ada (", "Bo (", "Cy (", "Di (", " vs ")
	if _, play := semis.Button("Play"); !play || len(semis.Files) != 1 {
		t.Errorf("the round has %d pictures in:\n%s", len(semis.Files), bottest.Plain(semis))
	}
	ada := players[0]
	w.Says(w.Whispers(c.Play(ada)), "Semi-final", "against ")
	w.Says(c.Board(ada).Win(), "You have played your boards")
	w.Pass(30 * time.Minute)
	w.Pass(bottest.StandingsEdited)

	c.WantPosts(1, "Final standings")
	w.Says(c.Final(), "The winner is Ada", "Champion")
	c.WantHolders(role, players, "Ada")
	w.Says(w.Whispers(ada.Press(c.Final(), "Bracket")), "who did not play", "are both out", "has a bye")
	w.Says(w.Whispers(c.Tool("boards", "player", ada)), "Champion", "1.1")
	if _, data := w.ExportOf(ada); !strings.Contains(string(data), `"knockout_rounds_won": 2`) {
		t.Errorf("the rounds won are not in:\n%s", data)
	}
	rows := c.Export()
	if column := slices.Index(rows[0], "Guesses 1.1"); len(rows) != 5 || column < 0 || rows[0][column+1] != "Score 1.1" || rows[1][1] != "Ada" || rows[1][column] != "1" || rows[2][column] != "" {
		t.Errorf("the export is %q", rows)
	}
}

func TestATieCallsBothPlayersBack(t *testing.T) {
	w := bottest.NewWorld(t)
	c, players := w.OpenKnockout(w.NewModerator("Host"), []string{"Ada", "Bo"}, "mode", "classic")
	c.Board(players[0]).Miss(12)
	c.Board(players[1]).Miss(12)
	w.Pass(0)
	w.Says(c.LastRoundPost(), "A tie!", fmt.Sprintf("<@%d>", players[0].ID), fmt.Sprintf("<@%d>", players[1].ID))
	w.Says(w.Whispers(players[0].Press(c.LastRoundPost(), "Play")), "tie-break")
	c.Board(players[0]).Miss(12)
	w.Says(c.Board(players[1]).Win(), "You have won the final", "to their 26.00")
}

func TestEveryPlayerFindsTheirMatchInTheBracket(t *testing.T) {
	sizes := []int{2, 5, 20}
	if *bracketFolder != "" {
		sizes = []int{2, 5, 16, 64, 256}
	}
	for _, size := range sizes {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			w := bottest.NewWorld(t)
			var names []string
			for i := range size {
				names = append(names, fmt.Sprint([]string{"Ada", "Maximiliane von Hohenzollern", "codebreaker_", "José", "*_~*_~*_~*_~*_~*_~*_~*_~", "小明"}[i%6], i))
			}
			c, players := w.OpenKnockout(w.NewModerator("Host"), names, "name", "Friday Cup")
			round := c.LastRoundPost()
			var m discordtest.Message
			for i, u := range players {
				if i%12 == 0 {
					m = w.Whispers(u.Press(round, "Bracket"), names[i]+"__")
				}
				if opened := w.Whispers(c.Play(u)); *bracketFolder != "" && strings.Contains(bottest.Plain(opened), "against") {
					c.Follow(u, opened).Miss(i % 5).Win()
				}
			}
			w.Pass(0)
			saveBracket(t, fmt.Sprint(size, "-first"), m)
			saveBracket(t, fmt.Sprint(size, "-later"), w.Whispers(players[0].Press(round, "Bracket")))
		})
	}
}

func saveBracket(t *testing.T, name string, m discordtest.Message) {
	t.Helper()
	if len(m.Files) != 1 {
		t.Fatalf("there is no picture with:\n%s", bottest.Plain(m))
	}
	if *bracketFolder != "" {
		if err := os.WriteFile(filepath.Join(*bracketFolder, name+".png"), m.Files[0].Data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTeamsAreShownWithThoseWhoCarriedThem(t *testing.T) {
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	red, blue := w.AddRole(host.Guild, discordtest.Role{Name: "Reds"}), w.AddRole(host.Guild, discordtest.Role{})
	reds, blues := fmt.Sprintf("<@&%d>", red.ID), fmt.Sprintf("<@&%d>", blue.ID)
	c := w.OpenCup(host, "format", "teams", "team_1", red, "team_2", blue, "ranking", "raw", "mode", "classic")
	ada, bo := host.Beside("Ada"), host.Beside("Bo")
	w.Whispers(c.Play(ada), "You need a team", reds, blues)
	ada.Roles = []uint64{red.ID, blue.ID}
	w.Whispers(c.Play(ada), "more than one team")
	ada.Roles, bo.Roles = []uint64{blue.ID}, []uint64{red.ID}
	c.Board(ada).Miss(2).Win()
	c.Board(bo).Miss(4).Win()
	w.Says(c.Standings(bo), "You play for "+reds)
	w.Pass(time.Hour)
	w.Says(c.Final(), "The winning team is "+blues, "1 "+blues+" · 7.00", "Carried by Ada (3)", "2 "+reds+" · 8.20")
	rows := c.Export()
	if column := slices.Index(rows[0], "Team"); column < 0 || rows[1][column] != "Team 2" || rows[2][column] != "Reds" {
		t.Errorf("the export is %q", rows)
	}
}
