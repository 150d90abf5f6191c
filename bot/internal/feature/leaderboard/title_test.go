package app

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestLastSeasonsBestAreChampionsWhoeverIsBannedSince(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 2))
	host, role := r.host(), r.prize
	must(r.Configure(r.ctx, host(), 2, SetupChange{ChampionRole: &role}, ""))

	var last, present [4]int    // points, by player
	var banned, keptOut [4]bool // now, and at the close of last season
	for step := range 120 {
		i := random.IntN(len(last))
		player := Person{ID: uint64(100 + i)}
		switch move := random.IntN(10); {
		case move == 0:
			r.pass(r.clock.AddDate(0, 1, 0).Sub(r.clock))
			last, present = present, [4]int{}
			for i := range keptOut {
				keptOut[i] = banned[i] && last[i] > 0
			}
		case move < 4 && banned[i]:
			banned[i] = r.Unban(r.ctx, host(), player) != nil
		case move < 3:
			banned[i] = must(r.Ban(r.ctx, host(), player, 0, "")).Player != 0
		default:
			tool, points, table := SeasonTool{Last: move < 7}, random.IntN(5)-1, &present
			if tool.Last {
				table = &last
			}
			must(r.AdjustPoints(r.ctx, host(), must(r.Propose(r.ctx, host(), tool, player, points)).Confirmation, player.ID, points))
			table[i] = max(0, table[i]+points)
			keptOut[i] = keptOut[i] && (!tool.Last || points <= 0 && last[i] > 0)
		}
		r.pass(time.Minute)

		var want []uint64
		best := 1
		for i, points := range last {
			if !keptOut[i] && points > best {
				best, want = points, nil
			}
			if !keptOut[i] && points == best {
				want = append(want, uint64(100+i))
			}
		}
		r.change(func(tx *txn) {
			if holders, _ := tx.Holders().Get(role); !slices.Equal(slices.Sorted(slices.Values(holders.Players)), want) {
				t.Errorf("step %d: the role is with %v, want %v", step, holders.Players, want)
			}
		})
	}
}
