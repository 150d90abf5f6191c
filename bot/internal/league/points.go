// Package league holds the arithmetic of competition: points, days, seasons,
// streaks and ratings. It has no clock and does no I/O.
package league

import "math"

// CountedGames is how many of a player's first games of a day earn points, beside the daily.
const CountedGames = 3

const (
	parPoints  = 100 // for a solo win at par
	mostPoints = 150
	pot        = 60 // for a board of a together event
)

// SoloPoints returns the points for a won game that one player alone guessed
// in. The adjusted score and par are in thousandths of a guess.
// Par is worth 100 in every mode.
func SoloPoints(adjusted, par int) int {
	adjusted = max(adjusted, 1)
	return min(max((parPoints*par+adjusted/2)/adjusted, 1), mostPoints)
}

// SharedPoints returns each player's points for a board of a together event. remaining holds how many codes were
// possible at the start and after each guess, and guessers[i] is the player, counted from 0, who made guess i.
//
// A board is worth the pot, or the part of it that was narrowed, so dragging it out does not raise its worth. That is split by
// grade and not by how far each guess narrowed the field, since a random guess narrows it nearly as far as a careful
// one, and can be made more often.
func SharedPoints(grades []Grade, remaining, guessers []int, players int) []int {
	weights := [...]int{Free: 1, Sound: 3, Careless: 0, Wasted: 0} // someone has to open, and to finish
	points, all := make([]int, players), 0
	for i, grade := range grades {
		points[guessers[i]] += weights[grade]
		all += weights[grade]
	}
	all = max(all, 2*weights[Free]+weights[Sound]) // or an opening alone could take the pot
	worth := pot * (1 - math.Log(float64(remaining[len(grades)]))/math.Log(float64(remaining[0])))
	for player, weight := range points {
		points[player] = int(math.Round(worth * float64(weight) / float64(all)))
	}
	return points
}

// Shares returns the percentage of a game's narrowing that each player did.
// They add up to 100, unless nothing was narrowed. The arguments are SharedPoints'.
func Shares(remaining, guessers []int, players int) []int {
	shares, owed := make([]int, players), narrowing(remaining, guessers, players)
	var total float64
	for _, narrowed := range owed {
		total += narrowed
	}
	if total == 0 {
		return shares
	}
	// Handing out one percent at a time, to whoever is owed most, loses none to rounding.
	for range 100 {
		next := 0
		for player := range owed {
			if owed[player] > owed[next] {
				next = player
			}
		}
		shares[next]++
		owed[next] -= total / 100
	}
	return shares
}

// narrowing adds up each player's deduction on a log scale, where halving the
// field counts the same early and late.
func narrowing(remaining, guessers []int, players int) []float64 {
	narrowed := make([]float64, players)
	for i, player := range guessers {
		narrowed[player] += math.Log(float64(max(remaining[i], 1)) / float64(max(remaining[i+1], 1)))
	}
	return narrowed
}
