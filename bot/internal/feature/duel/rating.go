package duel

import (
	"context"
	"math"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// rateSides rates a decided duel. A forfeit always costs, or quitting would dodge a loss. But if the duel was
// not played, the winner gains nothing, and nobody's rating becomes more certain.
func rateSides(t *core.Tx, a, b *storage.Side) {
	if a.Forfeit {
		a, b = b, a
	}
	ofA, ofB := rank.RatingOf(t, a.Player), rank.RatingOf(t, b.Player)
	afterB := ofB.After(league.Result{Opponent: ofA, Score: outcome(b, a)})
	if b.Forfeit && !playedOut(t, a, b) {
		afterB.Deviation, afterB.Volatility = ofB.Deviation, ofB.Volatility
	} else {
		rate(t, a, ofA, ofA.After(league.Result{Opponent: ofB, Score: outcome(a, b)}))
	}
	rate(t, b, ofB, afterB)
}

// playedOut reports whether a duel that ended in a forfeit was a contest: the winner had broken a code, and the loser had guessed.
func playedOut(t *core.Tx, winner, loser *storage.Side) bool {
	return slices.ContainsFunc(winner.Run.Results, func(r storage.Result) bool { return r.Solved }) &&
		slices.ContainsFunc(board.ViewRun(t, loser.Run), func(b ui.Board) bool { return len(b.Turns) > 0 })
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

func rate(t *core.Tx, side *storage.Side, before, after league.Rating) {
	side.Before, side.After = int(math.Round(before.Value)), int(math.Round(after.Value))
	side.Provisional = after.Provisional()
	changeRating(t, side.Player, func(r *storage.Rating) {
		*r = storage.Rating{Value: after.Value, Deviation: after.Deviation, Volatility: after.Volatility, At: t.Now, Games: r.Games + 1}
	})
}

// changeRating keeps the ranking true to a player's rating. One that rests on no duel is no rating.
func changeRating(t *core.Tx, player uint64, change func(*storage.Rating)) {
	core.ChangeMember(t, player, func(m *storage.Member) {
		ranking := t.Ranking(storage.DuelRanking.Of(0))
		if change(&m.Rating); m.Rating.Games <= 0 {
			m.Rating = storage.Rating{}
			ranking.Delete(player)
			return
		}
		standing := storage.Standing{Player: player, Score: int(math.Round(m.Rating.Value)), Count: m.Rating.Games}
		if rank.RatingNow(t, m.Rating).Provisional() {
			standing.Score -= rank.ProvisionalDrop
		}
		ranking.Put(standing)
	})
}

// DemoteProvisional moves down the ratings on a page that stand too high: time makes a rating provisional with no
// write, and release 1 ranked all alike. Only a duel establishes a rating, so none ever has to move up.
func DemoteProvisional(ctx context.Context, a *core.App, c *core.Caller, page int) error {
	ranking := storage.DuelRanking.Of(0)
	tooHigh := func(t *core.Tx, places []storage.Place) []storage.Place {
		return slices.DeleteFunc(places, func(p storage.Place) bool {
			rating := core.MemberIfIntact(t, p.Player).Rating
			return p.Score != rank.ShownRating(p.Score) || rating.Games == 0 || !rank.RatingNow(t, rating).Provisional()
		})
	}
	for {
		misplaced, err := core.View(ctx, a, c, func(t *core.Tx) (misplaced []storage.Place, _ error) {
			first := rank.ReadPage(t, ranking, page).Number * ui.PageSize
			if places, _ := t.Ranking(ranking).Page(first, ui.PageSize); len(tooHigh(t, places)) > 0 {
				places, _ = t.Ranking(ranking).Page(first, core.BatchSize/5) // those below would only take their places
				misplaced = tooHigh(t, places)
			}
			return misplaced, t.NeedServer()
		})
		if err != nil || len(misplaced) == 0 {
			return err
		}
		err = a.UpdateScope(ctx, c.Server, func(t *core.Tx) error {
			for _, place := range misplaced {
				changeRating(t, place.Player, func(*storage.Rating) {})
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}
