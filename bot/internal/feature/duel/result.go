package app

import "mastermind/storage"

func (t *txn) onDuelTimer(id uint64) error {
	duel, found := t.Duels().Get(id)
	switch {
	case found && t.now < duelDue(duel):
		t.schedule(duelDue(duel), storage.ExpireDuel, id)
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
		t.rateSides(a, b)
	}
	t.recordMeeting(&duel)
	for _, side := range []*storage.Side{a, b} {
		side.Waiting = !side.Forfeit && (t.caller == nil || t.caller.Player != side.Player)
	}
	duel.Stage, duel.Deadline = storage.Finished, t.now
	t.saveDuel(duel)
	if t.settings().NoBot {
		t.unposted = duel.ID
	} else {
		t.post(storage.Post{Kind: storage.DuelPost, Subject: duel.ID, Channel: duel.Channel})
	}
	if err := t.settleByID(a.Run.Open); err != nil {
		return err
	}
	return t.settleByID(b.Run.Open)
}

// unpostedResult returns the duel that this transaction has ended, if no post will tell of it.
func (t *txn) unpostedResult() *Duel {
	if t.unposted == 0 {
		return nil
	}
	duel, _ := t.Duels().Get(t.unposted)
	return new(t.duelView(duel))
}
