package puzzle

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/bot/internal/league"
)

// A model player solves a puzzle with the odds that the ratings' own scale gives.
func TestFivePuzzlesFindAPlayersLevel(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(27, 0))
	for level := 600.0; level <= 2200; level += 400 {
		misses := make([]float64, 500)
		for i := range misses {
			rating := league.NewRating()
			rating.Value = FirstRating
			for answered := range PlacingPuzzles {
				difficulty := max(nextDifficulty(rating, answered), 600) // there are no easier ones
				rating = ratingAfter(rating, answered, difficulty, random.Float64() < 1/(1+math.Pow(10, (float64(difficulty)-level)/400)))
			}
			misses[i] = math.Abs(rating.Value - level)
		}
		slices.Sort(misses)
		if median := misses[len(misses)/2]; median > 200 {
			t.Errorf("a player of %.0f is typically missed by %.0f", level, median)
		} else {
			t.Logf("a player of %.0f is missed by a median of %.0f", level, median)
		}
	}
}
