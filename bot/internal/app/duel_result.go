package app

import (
	"math"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// ratingPeriod is how long a rating takes to grow one step less certain.
const ratingPeriod = 7 * day

func (t *txn) onDuelTimer(id uint64) error {
	duel, found := t.Duels().Get(id)
	switch {
	case found && t.now < duelDue(duel):
		return nil
	case duel.Stage != storage.Running:
		t.Duels().Delete(id)
		return nil
	}
	for _, side := range duel.Sides {
		if err := t.settleByID(side.Run.Open); err != nil {
			return err
		}
	}
	duel, _ = t.Duels().Get(id)
	for i := range duel.Sides {
		side := &duel.Sides[i]
		side.Forfeit = side.Forfeit || len(side.Run.Results) < duel.Boards
	}
	return t.finishDuel(duel)
}

// leaveDuel forfeits a running duel, unless its time was up already.
func (t *txn) leaveDuel(duel storage.Duel, player uint64) error {
	if t.now >= duel.Deadline {
		return t.onDuelTimer(duel.ID)
	}
	sideOf(&duel, player).Forfeit = true
	return t.finishDuel(duel)
}

func (t *txn) finishDuel(duel storage.Duel) error {
	a, b := &duel.Sides[0], &duel.Sides[1]
	if a.Forfeit || b.Forfeit {
		a.Won, b.Won = !a.Forfeit, !b.Forfeit
	} else {
		lead := total(b.Run, duel.Rules, duel.Boards, false) - total(a.Run, duel.Rules, duel.Boards, false)
		a.Won, b.Won = lead > 0, lead < 0
	}
	if duel.Rated = duel.Rated && (!a.Forfeit || !b.Forfeit); duel.Rated {
		ofA, ofB := t.rating(a.Player), t.rating(b.Player)
		t.rate(a, ofA, league.Result{Opponent: ofB, Score: outcome(a, b)})
		t.rate(b, ofB, league.Result{Opponent: ofA, Score: outcome(b, a)})
	}
	duel.Stage, duel.Deadline = storage.Finished, t.now
	t.saveDuel(duel)
	t.post(storage.Post{Kind: storage.DuelPost, Subject: duel.ID, Channel: duel.Channel})
	if err := t.settleByID(a.Run.Open); err != nil {
		return err
	}
	return t.settleByID(b.Run.Open)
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

func (t *txn) rating(player uint64) league.Rating {
	member, _ := t.Members().Get(player)
	return t.ratingNow(member.Rating)
}

func (t *txn) ratingNow(r storage.Rating) league.Rating {
	if r.Duels == 0 {
		return league.NewRating()
	}
	idle := max(0, t.now.Time().Sub(r.At.Time()))
	return league.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}.Idle(float64(idle) / float64(ratingPeriod))
}

func (t *txn) rate(side *storage.Side, before league.Rating, result league.Result) {
	after := before.After(result)
	side.Before, side.After = int(math.Round(before.Value)), int(math.Round(after.Value))
	side.Provisional = after.Provisional()
	t.changeMember(side.Player, func(m *storage.Member) {
		m.Rating = storage.Rating{Value: after.Value, Deviation: after.Deviation, Volatility: after.Volatility, At: t.now, Duels: m.Rating.Duels + 1}
		t.Ranking(storage.DuelRanking.Of(0)).Put(storage.Standing{Player: side.Player, Score: side.After, Count: m.Rating.Duels})
	})
}
