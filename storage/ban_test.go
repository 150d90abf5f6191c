package storage

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
)

func TestABanHidesStandingsAndLosesNone(t *testing.T) {
	t.Parallel()
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "games.db"), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	random := rand.New(rand.NewPCG(16, 0))
	scores, banned := map[RankingID]map[uint64]int{DuelRanking.Of(0): {}, DailyRanking.Of(7): {}, EventRanking.Of(1): {}}, map[uint64]bool{}
	ids := []RankingID{DuelRanking.Of(0), DailyRanking.Of(7), EventRanking.Of(1)}
	err = store.Update(t.Context(), 1, func(tx *Tx) error {
		for range 400 {
			id, player := ids[random.IntN(len(ids))], 1+random.Uint64N(6)
			switch step := random.IntN(20); {
			case step < 12:
				scores[id][player] = random.IntN(5)
				tx.Ranking(id).Put(Standing{Player: player, Score: scores[id][player]})
			case step < 14:
				delete(scores[id], player)
				tx.Ranking(id).Delete(player)
			case step < 15:
				clear(scores[id])
				for done := false; !done; {
					done = tx.Ranking(id).Clear(2)
				}
			default:
				tx.Bans().Delete(player)
				if banned[player] = !banned[player]; banned[player] {
					tx.Bans().Put(player, Ban{})
				}
				for _, id := range ids {
					if _, has := scores[id][player]; tx.Ranking(id).SetHidden(player, banned[player]) != has {
						t.Errorf("player %d has a standing: %v, but the change says otherwise", player, has)
					}
				}
			}
			for id, want := range scores {
				shown := 0
				for player := uint64(1); player <= 6; player++ {
					score, has := want[player]
					got, found := tx.Ranking(id).Get(player)
					_, placed := tx.Ranking(id).Find(player)
					if found != has || got.Score != score || placed != (has && !banned[player]) || slices.Contains(tx.Ranking(id).Hidden(), player) != (has && !placed) {
						t.Errorf("player %d, banned %v, has %d, %v; got %+v, %v, placed %v", player, banned[player], score, has, got, found, placed)
					}
					if placed {
						shown++
					}
				}
				if places, total := tx.Ranking(id).Page(0, 10); total != shown || len(places) != shown {
					t.Errorf("%d places of %d, want %d", len(places), total, shown)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
