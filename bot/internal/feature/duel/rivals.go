package app

import (
	"slices"

	"mastermind/storage"
)

// maxRivals is how many opponents a player's head-to-head records cover: those whom they met last.
const maxRivals = 25

// recordMeeting adds a decided duel to its players' head-to-head record, and copies that into the duel.
func (t *txn) recordMeeting(duel *storage.Duel) {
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
	t.putRival(a.Player, record)
	t.putRival(b.Player, storage.Rival{Player: a.Player, Wins: record.Losses, Losses: record.Wins, Draws: record.Draws})
}

func isRival(player uint64) func(storage.Rival) bool {
	return func(r storage.Rival) bool { return r.Player == player }
}

func (t *txn) putRival(player uint64, record storage.Rival) {
	var oldest uint64
	t.changeMember(player, func(m *storage.Member) {
		if m.Rivals = append(slices.DeleteFunc(m.Rivals, isRival(record.Player)), record); len(m.Rivals) > maxRivals {
			oldest = m.Rivals[0].Player
		}
	})
	if oldest != 0 {
		t.forgetPair(player, oldest)
	}
}

// forgetPair drops both sides of a record, because erasure finds a player's ID in others' records through their own.
func (t *txn) forgetPair(a, b uint64) {
	t.changeMember(a, func(m *storage.Member) { m.Rivals = slices.DeleteFunc(m.Rivals, isRival(b)) })
	t.changeMember(b, func(m *storage.Member) { m.Rivals = slices.DeleteFunc(m.Rivals, isRival(a)) })
}

func (t *txn) forgetRivals(player uint64) {
	member, _ := t.Members().Get(player)
	for _, rival := range member.Rivals {
		t.forgetPair(player, rival.Player)
	}
}

// ExportRival is a head-to-head record. It does not name the opponent.
type ExportRival struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

func exportRivals(m storage.Member) (rivals []ExportRival) {
	for _, r := range m.Rivals {
		rivals = append(rivals, ExportRival{r.Wins, r.Losses, r.Draws})
	}
	return rivals
}
