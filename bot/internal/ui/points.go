package ui

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/league"
)

// mostCredited bounds the players whose points a finished board lists.
const mostCredited = 10

// pointsEarned lists what a finished board earned, and says why where that could surprise.
func pointsEarned(r Renderer, b *Board) string {
	var earned, full []string
	for _, p := range b.Players {
		if p.Points > 0 && len(earned) < mostCredited {
			earned = append(earned, r.Count("board.points", p.Points, "name", r.Name(p.Name)))
		}
		if p.DayFull && len(full) < mostCredited {
			full = append(full, r.Name(p.Name))
		}
	}
	var note string
	switch {
	case len(full) > 0:
		note = r.Say("points.day_full", "names", strings.Join(full, ", "), "games", strconv.Itoa(league.CountedGames))
	case slices.ContainsFunc(b.Players, func(p Player) bool { return p.Shared }):
		note = r.Say("points.shared")
	case len(b.Players) == 0 || b.Players[0].Worth == 0:
		return Lines(earned...)
	case b.Players[0].Points < b.Players[0].Worth:
		note = r.Say("points.replaced", "worth", r.Number(b.Players[0].Worth), "total", r.Number(b.Players[0].DayPoints))
	default:
		note = r.Say("points.day", "total", r.Number(b.Players[0].DayPoints), "days", strconv.Itoa(league.BestDays))
	}
	return Lines(append(earned, Small(note))...)
}
