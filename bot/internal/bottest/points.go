package bottest

import (
	"fmt"

	"mastermind/bot/internal/discordtest"
)

// Awarded gives a player season points, by a manager's hand.
func (w *World) Awarded(u discordtest.User, points int) discordtest.User {
	w.T.Helper()
	manager := ManagerBeside(u)
	w.Whispers(manager.Press(manager.Slash("mastermind-mod points", "player", u, "amount", points).Answer(), "Confirm"), "Done")
	return u
}

// Earned is what a board has earned a player.
func (m *Match) Earned(u discordtest.User) int {
	for _, p := range m.Record().Players {
		if p.ID == u.ID {
			return p.Points
		}
	}
	return 0
}

// SoloPoints wins a game alone, and returns what it earned.
func (w *World) SoloPoints(u discordtest.User) int {
	w.T.Helper()
	m := w.Start(u, "mode", "classic")
	m.Win()
	return m.Earned(u)
}

// WantCountedGames uses up a player's counted games of the day, of which so many must be left.
func (w *World) WantCountedGames(u discordtest.User, left int) {
	w.T.Helper()
	for i := range left + 1 {
		if points := w.SoloPoints(u); points > 0 != (i < left) {
			w.T.Fatalf("with %d counted games left, game %d earned %d points", left, i+1, points)
		}
	}
}

// PointsLine is a player's line of the season's table.
func PointsLine(u discordtest.User, points int) string {
	return fmt.Sprintf("%s · %d points", u.Name, points)
}
