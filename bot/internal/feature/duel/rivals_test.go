package duel_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/duel"
	"mastermind/storage"
)

func TestHeadToHeadRecordsMirrorEachOtherAndStayBounded(t *testing.T) {
	const players = 2 * duel.MaxRivals
	random := rand.New(rand.NewPCG(1, 2))
	bottest.NewRig(t).Change(func(tx *core.Tx) {
		for id := range uint64(players) {
			core.AddMember(tx, core.Person{ID: 100 + id}, nil)
		}
		for range 1500 {
			pair, outcome := random.Perm(players), random.IntN(3)
			duel.RecordMeeting(tx, &storage.Duel{Sides: [2]storage.Side{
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
		if most != duel.MaxRivals {
			t.Errorf("the longest list has %d opponents", most)
		}
	})
}
