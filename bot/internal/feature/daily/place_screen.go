package daily

import "mastermind/bot/internal/ui"

// placeText tells a player where their finished daily stands among its day's.
func placeText(r ui.Renderer, place place, won bool) string { return sayPlace(r, "place.", place, won) }

// sharedPlace tells others.
func sharedPlace(r ui.Renderer, place place, won bool) string {
	return sayPlace(r, "place.shared_", place, won)
}

func sayPlace(r ui.Renderer, prefix string, place place, won bool) string {
	if place.Rank == 0 {
		return ""
	}
	id := prefix + "so_far"
	if place.Final {
		id = prefix + "final"
	} else if place.Players == 1 && won {
		id = "place.alone"
	}
	return r.Say(id, "place", nth(r, place.Rank), "players", r.Number(place.Players))
}

// nth writes "3rd". The catalogue has a form for each case that any of its languages tells apart.
func nth(r ui.Renderer, n int) string {
	form := "other"
	switch {
	case n == 1:
		form = "first"
	case n%100/10 == 1: // 11th to 19th
	case n%10 == 1:
		form = "ends_in_1"
	case n%10 == 2:
		form = "ends_in_2"
	case n%10 == 3:
		form = "ends_in_3"
	}
	return r.Say("place.nth_"+form, "number", r.Number(n))
}
