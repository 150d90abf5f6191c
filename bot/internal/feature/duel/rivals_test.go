package app

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/storage"
)

func TestHeadToHeadRecordsMirrorEachOtherAndStayBounded(t *testing.T) {
	const players = 2 * maxRivals
	random := rand.New(rand.NewPCG(1, 2))
	newRig(t).change(func(tx *txn) {
		for id := range uint64(players) {
			tx.addMember(Person{ID: 100 + id}, nil)
		}
		for range 1500 {
			pair, outcome := random.Perm(players), random.IntN(3)
			tx.recordMeeting(&storage.Duel{Sides: [2]storage.Side{
				{Player: 100 + uint64(pair[0]), Won: outcome == 0}, {Player: 100 + uint64(pair[1]), Won: outcome == 1},
			}})
		}
		most := 0
		for id, member := range tx.Members().All() {
			most = max(most, len(member.Rivals))
			for _, r := range member.Rivals {
				other, _ := tx.Members().Get(r.Player)
				if !slices.Contains(other.Rivals, storage.Rival{Player: id, Wins: r.Losses, Losses: r.Wins, Draws: r.Draws}) {
					t.Errorf("%d has %+v, which its opponent lacks", id, r)
				}
			}
		}
		if most != maxRivals {
			t.Errorf("the longest list has %d opponents", most)
		}
	})
}
