package e2e

import (
	"fmt"
	"strings"
	"testing"

	"mastermind/bot/internal/action"
)

// awarded gives a player season points, by a manager's hand.
func (w *world) awarded(u user, points int) user {
	w.t.Helper()
	manager := managerBeside(u)
	w.whispers(manager.Press(manager.Slash("mastermind-setup points", "player", u, "amount", points).Answer(), "Confirm"), "Done")
	return u
}

func TestTiesShareARankAcrossPages(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	visitor := w.NewUser("Visitor")
	var players []user
	for i, points := range []int{900, 800, 800, 700, 600, 500, 400, 300, 200, 200, 200, 200, 100} {
		players = append(players, w.awarded(visitor.Beside(fmt.Sprintf("P%02d", i)), points))
	}
	first := w.says(visitor.Slash("leaderboard").Answer(), "1 P00", "2 P01", "2 P02", "4 P03", "9 P08", "9 P09", "13 players", "Page 1 of 2")
	second := w.omits(w.whispers(visitor.Press(first, "Next"), "9 P10", "9 P11", "13 P12", "Page 2 of 2"), "P09")
	w.whispers(visitor.Press(second, "Previous"), "1 P00")
	w.says(w.Message(first.ID), "Page 1 of 2")
	w.whispers(players[11].Press(first, "My rank"), "You are number 9 of 13", "__P11__", "Page 2 of 2")
	w.whispers(visitor.Press(first, "My rank"), "not on this table", "Page 1 of 2")

	for _, leaver := range players[:3] {
		w.awarded(leaver, -1000)
	}
	w.omits(w.whispers(visitor.Press(first, "Next"), "1 P03", "10 P12"), "Page")
	w.says(w.NewUser("Stranger").Slash("leaderboard").Answer(), "Nobody has points")
}

func TestHostileNamesStayText(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	for _, name := range []string{"@everyone", "<@1> <#1>", "[win](https://a.example)", "**b** ||s|| `c`", "a\n# 1 Ada", "\u202eevil", "{score} {n}"} {
		w.awarded(ada.Beside(name), 5)
	}
	table := ada.Slash("leaderboard").Answer()
	for _, live := range []string{"@everyone", "<@1>", "<#1>", "[win](", "://", "**b**", "||", "`c`", "\n#", "\u202e"} {
		if strings.Contains(table.Text(), live) {
			t.Errorf("%q is live in:\n%s", live, table.Text())
		}
	}
	w.says(table, "{score} {n} · 5 points", "7 players")
}

func TestEveryLeaderboardIsReachedByButtons(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.NewUser("Ada")
	table := ada.Press(ada.Slash("leaderboard").Answer(), "My rank").Answer()
	for label, phrase := range map[string]string{"Daily": "/daily", "Duels": "/duel", "Streaks": "has a streak", "Events": "No event"} {
		w.whispers(ada.Press(table, label), phrase)
	}
	w.whispers(ada.PressID(table, action.LeaderboardPage.ID("6", "1", "0")), "do not know")
	w.whispers(ada.PressID(table, action.LeaderboardPage.ID("1", "2147483647", "2147483647")), "March 2025")
	w.whispers(ada.InDM().PressID(table, action.Leaderboard.ID("1", "0")), "works in a server")
}
