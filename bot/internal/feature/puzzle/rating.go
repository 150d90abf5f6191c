package puzzle

import (
	"math"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

const (
	lowestRating = 100
	// FirstRating is low, so that a newcomer starts easy.
	FirstRating = 800
	// The next puzzle lies a little below the player's rating, so that they solve about two in three.
	ease = 100
	// A puzzle's rating comes from a model, and so is never taken for exact.
	deviation = 120
	// No puzzle is easier, so a search for a level gains nothing below it. There a miss costs lowMiss.
	lowestPlace = 550
	lowMiss     = 25
	// PlacingPuzzles is how many of a player's first puzzles find their level.
	PlacingPuzzles = 5
)

// placingStakes is the most that each of those can move a rating. Glicko-2 alone would need dozens to climb from FirstRating to a strong player's.
func placingStakes() [PlacingPuzzles]float64 { return [...]float64{1000, 800, 600, 400, 300} }

// nextDifficulty aims at even odds while a player's level is sought, since those tell most.
func nextDifficulty(rating league.Rating, answered int) int {
	if answered < PlacingPuzzles {
		return int(rating.Value)
	}
	return int(rating.Value) - ease
}

// ratingAfter rates the answer of a player who has given so many before.
func ratingAfter(before league.Rating, answered, difficulty int, solved bool) league.Rating {
	result := league.Result{Opponent: league.Rating{Value: float64(difficulty), Deviation: deviation}}
	if solved {
		result.Score = 1
	}
	after := before.After(result)
	if answered < PlacingPuzzles {
		expected := 1 / (1 + math.Pow(10, (result.Opponent.Value-before.Value)/400))
		after.Value = max(before.Value+placingStakes()[answered]*(result.Score-expected), min(before.Value-lowMiss, lowestPlace))
	}
	after.Value = max(after.Value, lowestRating)
	return after
}

func rating(t *core.Tx, stored storage.Rating) league.Rating {
	rating := rank.RatingNow(t, stored)
	if stored.Games == 0 {
		rating.Value = FirstRating
	}
	return rating
}

func rate(t *core.Tx, b *core.Board, record *storage.Puzzles) {
	before := rating(t, record.Rating)
	after := ratingAfter(before, record.Rating.Games, b.Puzzle.Difficulty, b.Won())
	b.Puzzle.Before, b.Puzzle.After = int(math.Round(before.Value)), int(math.Round(after.Value))
	record.Rating = storage.Rating{Value: after.Value, Deviation: after.Deviation, Volatility: after.Volatility, At: t.Now, Games: record.Rating.Games + 1}
	if t.Scope != b.Owner {
		t.Ranking(storage.PuzzleRanking.Of(0)).Put(storage.Standing{Player: b.Owner, Score: b.Puzzle.After, Count: record.Rating.Games})
	}
}
