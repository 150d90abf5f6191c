package league

import (
	"slices"
	"testing"
)

func TestADrawFavoursTheBestSeeds(t *testing.T) {
	if got := Draw(5); !slices.Equal(got, []int{1, 0, 4, 5, 2, 0, 3, 0}) {
		t.Errorf("five players are drawn as %v", got)
	}
	for players := 2; players <= 256; players++ {
		seats, rounds := Draw(players), 0
		byes := len(seats) - players
		for ; len(seats) > 1; rounds++ {
			var winners []int
			for pair := range slices.Chunk(seats, 2) {
				best, other := slices.Min(pair), slices.Max(pair)
				bye := best == 0
				if bye {
					best = other
				}
				if bye != (rounds == 0 && best <= byes) {
					t.Fatalf("%d players, round %d: %v", players, rounds+1, pair)
				}
				winners = append(winners, best)
			}
			for i, seed := range slices.Sorted(slices.Values(winners)) {
				if seed != i+1 {
					t.Fatalf("%d players: the favourites leave %v after round %d", players, winners, rounds+1)
				}
			}
			seats = winners
		}
		if rounds != Rounds(players) {
			t.Errorf("%d players took %d rounds, not %d", players, rounds, Rounds(players))
		}
	}
}
