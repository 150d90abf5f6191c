package duel

import (
	"cmp"
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// expire is the work of a duel's timer. It decides a duel whose time is up, and deletes one that has lapsed or is long over.
func expire(t *core.Tx, id uint64) error {
	duel, found := t.Duels().Get(id)
	switch {
	case found && t.Now < dueAt(duel):
		t.Schedule(dueAt(duel), storage.ExpireDuel, id)
		return nil
	case duel.Stage != storage.Running:
		t.Duels().Delete(id)
		return nil
	}
	for _, side := range duel.Sides {
		if err := board.SettleByID(t, side.Run.Open); err != nil {
			return err
		}
	}
	duel, _ = t.Duels().Get(id)
	for i := range duel.Sides {
		side := &duel.Sides[i]
		side.Forfeit = side.Forfeit || len(side.Run.Results) < duel.Boards
	}
	return finish(t, duel)
}

// forfeit forfeits a running duel, unless its time was up already.
func forfeit(t *core.Tx, duel storage.Duel, player uint64) error {
	if t.Now >= duel.Deadline {
		return expire(t, duel.ID)
	}
	sideOf(&duel, player).Forfeit = true
	return finish(t, duel)
}

func finish(t *core.Tx, duel storage.Duel) error {
	a, b := &duel.Sides[0], &duel.Sides[1]
	if a.Forfeit || b.Forfeit {
		a.Won, b.Won = !a.Forfeit, !b.Forfeit
	} else {
		lead := board.Total(b.Run, duel.Rules, duel.Boards, false) - board.Total(a.Run, duel.Rules, duel.Boards, false)
		a.Won, b.Won = lead > 0, lead < 0
	}
	if duel.Rated = duel.Rated && (!a.Forfeit || !b.Forfeit); duel.Rated {
		rateSides(t, a, b)
	}
	recordMeeting(t, &duel)
	for _, side := range []*storage.Side{a, b} {
		side.Waiting = !side.Forfeit && (t.Caller == nil || t.Caller.Player != side.Player)
	}
	duel.Stage, duel.Deadline = storage.Finished, t.Now
	saveAndSchedule(t, duel)
	if err := cmp.Or(board.SettleByID(t, a.Run.Open), board.SettleByID(t, b.Run.Open)); err != nil {
		return err
	}
	announce(t, duel)
	return nil
}

// Result returns a finished duel to one of its players.
func Result(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Duel, error) {
	return core.View(ctx, a, c, func(t *core.Tx) (Duel, error) {
		duel, err := ownDuel(t, id)
		if err != nil || duel.Stage != storage.Finished {
			return Duel{}, cmp.Or[error](err, Over)
		}
		return viewOf(t, duel), nil
	})
}
