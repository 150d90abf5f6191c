package rank

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// settledPuzzles is how many answers it takes for a puzzle rating to be shown as more than provisional.
const settledPuzzles = 10

// ratingPeriod is how long a rating takes to grow one step less certain.
const ratingPeriod = 7 * core.Day

// RatingOf is a player's duel rating.
func RatingOf(t *core.Tx, player uint64) league.Rating {
	member, _ := t.Members().Get(player)
	return RatingNow(t, member.Rating)
}

// RatingNow makes a stored rating less certain for the time since.
func RatingNow(t *core.Tx, r storage.Rating) league.Rating {
	if r.Games == 0 {
		return league.NewRating()
	}
	idle := max(0, t.Now.Sub(r.At))
	return league.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}.Idle(float64(idle) / float64(ratingPeriod))
}

// ProvisionalDrop is taken off a provisional rating in the ranking, which so puts it below every established one.
const ProvisionalDrop = 1_000_000

// ShownRating undoes the drop.
func ShownRating(stored int) int {
	if stored < -ProvisionalDrop/2 {
		return stored + ProvisionalDrop
	}
	return stored
}
