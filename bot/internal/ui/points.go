package ui

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

// These leave a finished board room for its guesses.
const (
	mostCredited = 10  // players whose points it lists
	reasonsRoom  = 350 // characters in which it says why, for those who earned most
)

// pointsEarned lists what a finished board earned, and says why where that could surprise.
func pointsEarned(r Renderer, b *Board) string {
	if r.FullScreen { // it has no leaderboard
		return ""
	}
	if !slices.ContainsFunc(b.Players, func(p Player) bool { return p.Shared || p.Kept }) {
		return plainPoints(r, b)
	}
	players := slices.Clone(b.Players)
	slices.SortStableFunc(players, func(a, b Player) int { return b.Points - a.Points })
	var earned []string
	room := reasonsRoom
	for _, p := range players[:min(len(players), mostCredited)] {
		why := whyPoints(r, p)
		switch room -= chat.Length(why); {
		case p.ID == 0:
		case why == "" || room < 0:
			earned = append(earned, credit(r, p))
		default:
			earned = append(earned, r.Say("points.because", "points", credit(r, p), "why", why))
		}
	}
	if b.Hinted {
		return Lines(append(earned, Small(r.Say("points.after_hint")))...)
	}
	return Lines(append(earned, Small(r.Say("points.free")))...)
}

func credit(r Renderer, p Player) string {
	return r.Count("board.points", p.Points, "name", r.ShortName(p.Name, ListedName))
}

// plainPoints is for one player's own game, and for an event's shared board.
func plainPoints(r Renderer, b *Board) string {
	var earned []string
	for _, p := range b.Players {
		if p.Points > 0 && len(earned) < mostCredited {
			earned = append(earned, credit(r, p))
		}
	}
	if len(b.Players) == 0 || b.Players[0].Worth == 0 {
		return Lines(earned...)
	}
	p := b.Players[0]
	if p.Points < p.Worth {
		return Lines(append(earned, Small(r.Say("points.replaced", "worth", r.Number(p.Worth), "total", r.Number(p.DayPoints))))...)
	}
	return Dotted(append(earned, r.Say("points.day", "total", r.Number(p.DayPoints)))...)
}

// whyPoints says what a player's points in a shared game came from. It is empty if none of their guesses could earn.
func whyPoints(r Renderer, p Player) string {
	switch {
	case p.Kept:
		return r.Say("points.kept")
	case p.Hinted:
		return r.Say("points.hinted")
	}
	var guesses []string
	count := func(id string, n int) {
		if n > 0 {
			guesses = append(guesses, r.Count(id, n))
		}
	}
	count("points.sound", p.Sound)
	count("points.careless", p.Careless)
	count("points.wasted", p.Wasted)
	if p.DayFull {
		guesses = append(guesses, r.Say("points.day_full", "games", strconv.Itoa(league.CountedGames)))
	}
	return strings.Join(guesses, "; ")
}
