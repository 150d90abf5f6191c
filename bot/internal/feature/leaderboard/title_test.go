package leaderboard_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/moderation"
	"mastermind/bot/internal/feature/settings"
)

func TestLastSeasonsBestAreChampionsWhoeverIsBannedSince(t *testing.T) {
	r, random := bottest.NewRig(t), rand.New(rand.NewPCG(1, 2))
	host, role := r.Host(), r.Prize
	bottest.Must(settings.Configure(r.Ctx, r.App, host(), settings.Place{Channel: 2}, settings.Change{ChampionRole: &role}, ""))

	var last, present [4]int    // points, by player
	var banned, keptOut [4]bool // now, and at the close of last season
	for step := range 120 {
		i := random.IntN(len(last))
		player := core.Person{ID: uint64(100 + i)}
		switch move := random.IntN(10); {
		case move == 0:
			r.Pass(r.Clock.AddDate(0, 1, 0).Sub(r.Clock))
			last, present = present, [4]int{}
			for i := range keptOut {
				keptOut[i] = banned[i] && last[i] > 0
			}
		case move < 4 && banned[i]:
			banned[i] = moderation.UnbanPlayer(r.Ctx, r.App, host(), player) != nil
		case move < 3:
			banned[i] = bottest.Must(moderation.BanPlayer(r.Ctx, r.App, host(), player, 0, "")).Player != 0
		default:
			lastMonth, points, table := move < 7, random.IntN(5)-1, &present
			if lastMonth {
				table = &last
			}
			bottest.Must(moderation.AdjustPoints(r.Ctx, r.App, host(), bottest.Must(moderation.Propose(r.Ctx, r.App, host(), lastMonth, player, points)).Confirmation, player.ID, points))
			table[i] = max(0, table[i]+points)
			keptOut[i] = keptOut[i] && (!lastMonth || points <= 0 && last[i] > 0)
		}
		r.Pass(time.Minute)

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
		r.Change(func(tx *core.Tx) {
			if holders, _ := tx.Holders().Get(role); !slices.Equal(slices.Sorted(slices.Values(holders.Players)), want) {
				t.Errorf("step %d: the role is with %v, want %v", step, holders.Players, want)
			}
		})
	}
}
