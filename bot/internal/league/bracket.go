package league

import "math/bits"

// Rounds returns how many rounds a knockout of two or more players takes.
func Rounds(players int) int { return bits.Len(uint(players - 1)) }

// Draw returns the seeds of a knockout's first round, from the top of the bracket down. Neighbours meet, and 0 is
// an empty seat. The best seeds get the byes, and meet each other as late as they can.
func Draw(players int) []int {
	seats := []int{1}
	for range Rounds(players) {
		var doubled []int
		for _, seed := range seats {
			doubled = append(doubled, seed, 2*len(seats)+1-seed)
		}
		seats = doubled
	}
	for i, seed := range seats {
		if seed > players {
			seats[i] = 0
		}
	}
	return seats
}
