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
	if !slices.ContainsFunc(b.Players, func(p Player) bool { return p.Shared || p.Kept }) {
		return plainPoints(r, b)
	}
	players := slices.Clone(b.Players)
	slices.SortStableFunc(players, func(a, b Player) int { return b.Points - a.Points })
	var earned []string
	for _, p := range players[:min(len(players), mostCredited)] {
		if p.ID != 0 {
			earned = append(earned, r.Say("points.because", "points", credit(r, p), "why", whyPoints(r, b, p)))
		}
	}
	return Lines(earned...)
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

// whyPoints says what a player's points in a shared game came from.
func whyPoints(r Renderer, b *Board, p Player) string {
	switch {
	case p.Kept:
		return r.Say("points.kept")
	case p.DayFull:
		return r.Say("points.day_full", "games", strconv.Itoa(league.CountedGames))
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
	switch {
	case len(guesses) > 0:
		return strings.Join(guesses, "; ")
	case p.Points > 0: // an earlier release kept no counts
		return r.Say("points.guesses")
	case b.Hinted:
		return r.Say("points.after_hint")
	}
	return r.Say("points.free")
}
