package duel

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// maxRivals is how many opponents a player's head-to-head records cover: those whom they met last.
const maxRivals = 25

// recordMeeting adds a decided duel to its players' head-to-head record, and copies that into the duel.
func recordMeeting(t *core.Tx, duel *storage.Duel) {
	a, b := &duel.Sides[0], &duel.Sides[1]
	ofA, foundA := t.Members().Get(a.Player)
	if _, foundB := t.Members().Get(b.Player); !foundA || !foundB { // one is being erased
		return
	}
	record := storage.Rival{Player: b.Player}
	if i := slices.IndexFunc(ofA.Rivals, isRival(b.Player)); i >= 0 {
		record = ofA.Rivals[i]
	}
	switch {
	case a.Won:
		record.Wins++
	case b.Won:
		record.Losses++
	case !a.Forfeit: // a duel that both left is no draw
		record.Draws++
	}
	if record == (storage.Rival{Player: b.Player}) {
		return
	}
	a.Wins, b.Wins, duel.Draws = record.Wins, record.Losses, record.Draws
	putRival(t, a.Player, record)
	putRival(t, b.Player, storage.Rival{Player: a.Player, Wins: record.Losses, Losses: record.Wins, Draws: record.Draws})
}

func isRival(player uint64) func(storage.Rival) bool {
	return func(r storage.Rival) bool { return r.Player == player }
}

func putRival(t *core.Tx, player uint64, record storage.Rival) {
	var oldest uint64
	core.ChangeMember(t, player, func(m *storage.Member) {
		if m.Rivals = append(slices.DeleteFunc(m.Rivals, isRival(record.Player)), record); len(m.Rivals) > maxRivals {
			oldest = m.Rivals[0].Player
		}
	})
	if oldest != 0 {
		forgetPair(t, player, oldest, true)
	}
}

// forgetPair drops both sides of a record, because erasure finds a player's ID in others' records through their own.
// Duels that still count stay in each player's totals.
func forgetPair(t *core.Tx, a, b uint64, stillCount bool) {
	for _, pair := range [][2]uint64{{a, b}, {b, a}} {
		other := pair[1]
		core.ChangeMember(t, pair[0], func(m *storage.Member) {
			if i := slices.IndexFunc(m.Rivals, isRival(other)); i >= 0 && stillCount {
				m.PastRivals = m.PastRivals.Plus(m.Rivals[i])
			}
			m.Rivals = slices.DeleteFunc(m.Rivals, isRival(other))
		})
	}
}

func forgetRivals(t *core.Tx, player uint64, stillCount bool) {
	member, _ := t.Members().Get(player)
	for _, rival := range member.Rivals {
		forgetPair(t, player, rival.Player, stillCount)
	}
	core.ChangeMember(t, player, func(m *storage.Member) { m.PastRivals = storage.Rival{} })
}
