package duel

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// addOpenDuel adds a duel to the caller's open ones. An offer that they have not
// accepted is not among those, so nobody can fill another player's list.
func addOpenDuel(t *core.Tx, duel uint64) (err error) {
	core.AddMember(t, t.Caller.Person(), func(m *storage.Member) {
		m.Duels = slices.DeleteFunc(m.Duels, func(id uint64) bool {
			other, _ := t.Duels().Get(id)
			return !isOpen(t, other)
		})
		if len(m.Duels) >= maxOpenDuels {
			err = core.Refusal{Reason: TooManyDuels, Limit: maxOpenDuels}
		}
		m.Duels = append(m.Duels, duel)
	})
	return err
}

func isOpen(t *core.Tx, duel storage.Duel) bool {
	return (duel.Stage == storage.Pending || duel.Stage == storage.Running) && t.Now < duel.Deadline
}

func duelsToday(t *core.Tx, a, b uint64) int { return core.Count(t, pairCounter(int(t.Today()), a, b)) }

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

// saveAndSchedule stores a duel with a new deadline.
func saveAndSchedule(t *core.Tx, duel storage.Duel) {
	t.Duels().Put(duel.ID, duel)
	t.Schedule(dueAt(duel), storage.ExpireDuel, duel.ID)
}

func dueAt(duel storage.Duel) storage.Instant {
	if duel.Stage == storage.Running {
		return duel.Deadline
	}
	return duel.Deadline.Add(retention)
}

func ownDuel(t *core.Tx, id uint64) (storage.Duel, error) {
	duel, found := t.Duels().Get(id)
	if found && sideOf(&duel, t.Caller.Player) == nil {
		return duel, NotYours
	} else if !found {
		return duel, Over
	}
	return duel, nil
}

func pairCounter(day int, a, b uint64) core.Counter {
	return core.Counter{storage.PairCounter, uint64(day), min(a, b), max(a, b)}
}
