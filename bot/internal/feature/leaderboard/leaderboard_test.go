package leaderboard_test

import (
	"fmt"
	"strings"
	"testing"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
)

func TestTiesShareARankAcrossPages(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	visitor := w.NewUser("Visitor")
	var players []discordtest.User
	for i, points := range []int{900, 800, 800, 700, 600, 500, 400, 300, 200, 200, 200, 200, 100} {
		players = append(players, w.Awarded(visitor.Beside(fmt.Sprintf("P%02d", i)), points))
	}
	first := w.Says(visitor.Slash("leaderboard").Answer(), "1 P00", "2 P01", "2 P02", "4 P03", "9 P08", "9 P09", "13 players", "Page 1 of 2")
	second := w.Omits(w.Whispers(visitor.Press(first, "Next"), "9 P10", "9 P11", "13 P12", "Page 2 of 2"), "P09")
	w.Whispers(visitor.Press(second, "Previous"), "1 P00")
	w.Says(w.Message(first.ID), "Page 1 of 2")
	w.Whispers(players[11].Press(first, "My rank"), "You are number 9 of 13", "__P11__", "Page 2 of 2")
	w.Whispers(visitor.Press(first, "My rank"), "not on this leaderboard", "Page 1 of 2")

	for _, leaver := range players[:3] {
		w.Awarded(leaver, -1000)
	}
	w.Omits(w.Whispers(visitor.Press(first, "Next"), "1 P03", "10 P12"), "Page")
	w.Says(w.NewUser("Stranger").Slash("leaderboard").Answer(), "Nobody has points")
}

func TestHostileNamesStayText(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	for _, name := range []string{"@everyone", "<@1> <#1>", "[win](https://a.example)", "**b** ||s|| `c`", "a\n# 1 Ada", "\u202eevil", "{score} {n}"} {
		w.Awarded(ada.Beside(name), 5)
	}
	table := ada.Slash("leaderboard").Answer()
	for _, live := range []string{"@everyone", "<@1>", "<#1>", "[win](", "://", "**b**", "||", "`c`", "\n#", "\u202e"} {
		if strings.Contains(table.Text(), live) {
			t.Errorf("%q is live in:\n%s", live, table.Text())
		}
	}
	w.Says(table, "{score} {n} · 5 points", "7 players")
}

func TestEveryLeaderboardIsReachedByButtons(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	table := ada.Press(ada.Slash("leaderboard").Answer(), "My rank").Answer()
	for label, phrase := range map[string]string{"Daily": "/daily", "Duels": "/duel", "Streaks": "has a streak", "Events": "No event"} {
		w.Whispers(ada.Press(table, label), phrase)
	}
	w.Whispers(ada.PressID(table, action.LeaderboardPage.ID("6", "1", "0")), "do not know")
	w.Whispers(ada.PressID(table, action.LeaderboardPage.ID("1", "2147483647", "2147483647")), "March 2025")
	w.Whispers(ada.InDM().PressID(table, action.Leaderboard.ID("1", "0")), "works in a server")
}
