package app

import (
	"context"
	"math"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// ratingPeriod is how long a rating takes to grow one step less certain.
const ratingPeriod = 7 * day

func (t *txn) rating(player uint64) league.Rating {
	member, _ := t.Members().Get(player)
	return t.ratingNow(member.Rating)
}

func (t *txn) ratingNow(r storage.Rating) league.Rating {
	if r.Games == 0 {
		return league.NewRating()
	}
	idle := max(0, t.now.Sub(r.At))
	return league.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}.Idle(float64(idle) / float64(ratingPeriod))
}

// rateSides rates a decided duel. A forfeit always costs, or quitting would dodge a loss. But if the duel was
// not played, the winner gains nothing, and nobody's rating becomes more certain.
func (t *txn) rateSides(a, b *storage.Side) {
	if a.Forfeit {
		a, b = b, a
	}
	ofA, ofB := t.rating(a.Player), t.rating(b.Player)
	afterB := ofB.After(league.Result{Opponent: ofA, Score: outcome(b, a)})
	if b.Forfeit && !t.playedOut(a, b) {
		afterB.Deviation, afterB.Volatility = ofB.Deviation, ofB.Volatility
	} else {
		t.rate(a, ofA, ofA.After(league.Result{Opponent: ofB, Score: outcome(a, b)}))
	}
	t.rate(b, ofB, afterB)
}

// playedOut reports whether a duel that ended in a forfeit was a contest: the winner had broken a code, and the loser had guessed.
func (t *txn) playedOut(winner, loser *storage.Side) bool {
	return slices.ContainsFunc(winner.Run.Results, func(r storage.Result) bool { return r.Solved }) &&
		slices.ContainsFunc(t.boardsOf(loser.Run), func(b Board) bool { return len(b.Turns) > 0 })
}

func outcome(side, other *storage.Side) float64 {
	switch {
	case side.Won:
		return 1
	case other.Won:
		return 0
	}
	return 0.5
}

func (t *txn) rate(side *storage.Side, before, after league.Rating) {
	side.Before, side.After = int(math.Round(before.Value)), int(math.Round(after.Value))
	side.Provisional = after.Provisional()
	t.changeRating(side.Player, func(r *storage.Rating) {
		*r = storage.Rating{Value: after.Value, Deviation: after.Deviation, Volatility: after.Volatility, At: t.now, Games: r.Games + 1}
	})
}

// provisionalDrop is taken off a provisional rating in the ranking, which so puts it below every established one.
const provisionalDrop = 1_000_000

// shownRating undoes the drop.
func shownRating(stored int) int {
	if stored < -provisionalDrop/2 {
		return stored + provisionalDrop
	}
	return stored
}

// changeRating keeps the ranking true to a player's rating. One that rests on no duel is no rating.
func (t *txn) changeRating(player uint64, change func(*storage.Rating)) {
	t.changeMember(player, func(m *storage.Member) {
		ranking := t.Ranking(storage.DuelRanking.Of(0))
		if change(&m.Rating); m.Rating.Games <= 0 {
			m.Rating = storage.Rating{}
			ranking.Delete(player)
			return
		}
		standing := storage.Standing{Player: player, Score: int(math.Round(m.Rating.Value)), Count: m.Rating.Games}
		if t.ratingNow(m.Rating).Provisional() {
			standing.Score -= provisionalDrop
		}
		ranking.Put(standing)
	})
}

// dropProvisional moves down the ratings on a page that stand too high: time makes a rating provisional with no
// write, and release 1 ranked all alike. Only a duel establishes a rating, so none ever has to move up.
func (a *App) dropProvisional(ctx context.Context, c *Caller, page int) error {
	ranking := storage.DuelRanking.Of(0)
	tooHigh := func(t *txn, places []storage.Place) []storage.Place {
		return slices.DeleteFunc(places, func(p storage.Place) bool {
			rating := t.shownMember(p.Player).Rating
			return p.Score != shownRating(p.Score) || rating.Games == 0 || !t.ratingNow(rating).Provisional()
		})
	}
	for {
		misplaced, err := view(ctx, a, c, func(t *txn) (misplaced []storage.Place, _ error) {
			first := t.page(ranking, page).Number * PageSize
			if places, _ := t.Ranking(ranking).Page(first, PageSize); len(tooHigh(t, places)) > 0 {
				places, _ = t.Ranking(ranking).Page(first, batch/5) // those below would only take their places
				misplaced = tooHigh(t, places)
			}
			return misplaced, t.needServer()
		})
		if err != nil || len(misplaced) == 0 {
			return err
		}
		err = a.write(ctx, c.Server, func(t *txn) error {
			for _, place := range misplaced {
				t.changeRating(place.Player, func(*storage.Rating) {})
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}
