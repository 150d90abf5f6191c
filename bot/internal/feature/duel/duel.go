package app

import (
	"slices"

	"mastermind/storage"
)

// addOpenDuel adds a duel to the caller's open ones. An offer that they have not
// accepted is not among those, so nobody can fill another player's list.
func (t *txn) addOpenDuel(duel uint64) (err error) {
	t.addMember(t.caller.person(), func(m *storage.Member) {
		m.Duels = slices.DeleteFunc(m.Duels, func(id uint64) bool {
			other, _ := t.Duels().Get(id)
			return !t.duelOpen(other)
		})
		if len(m.Duels) >= maxOpenDuels {
			err = Refusal{Reason: TooManyDuels, Limit: maxOpenDuels}
		}
		m.Duels = append(m.Duels, duel)
	})
	return err
}

func (t *txn) duelOpen(duel storage.Duel) bool {
	return (duel.Stage == storage.Pending || duel.Stage == storage.Running) && t.now < duel.Deadline
}

func (t *txn) duelsToday(a, b uint64) int { return t.count(pairCounter(int(t.today()), a, b)) }

func sideOf(duel *storage.Duel, player uint64) *storage.Side {
	for i := range duel.Sides {
		if duel.Sides[i].Player == player {
			return &duel.Sides[i]
		}
	}
	return nil
}

// otherSide is the side that is not a player's.
func otherSide(duel *storage.Duel, player uint64) *storage.Side {
	if duel.Sides[0].Player == player {
		return &duel.Sides[1]
	}
	return &duel.Sides[0]
}

// saveDuel stores a duel with a new deadline.
func (t *txn) saveDuel(duel storage.Duel) {
	t.Duels().Put(duel.ID, duel)
	t.schedule(duelDue(duel), storage.ExpireDuel, duel.ID)
}

func duelDue(duel storage.Duel) storage.Instant {
	if duel.Stage == storage.Running {
		return duel.Deadline
	}
	return duel.Deadline.Add(duelRetention)
}

func (t *txn) ownDuel(id uint64) (storage.Duel, error) {
	duel, found := t.Duels().Get(id)
	if found && sideOf(&duel, t.caller.Player) == nil {
		return duel, DuelNotYours
	} else if !found {
		return duel, DuelOver
	}
	return duel, nil
}
