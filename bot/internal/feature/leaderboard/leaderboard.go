package leaderboard

import (
	"context"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/duel"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// Get returns a page of a ranking. Period 0 is the present season or day.
func Get(ctx context.Context, a *core.App, c *core.Caller, kind storage.RankingKind, period, page int) (rank.Leaderboard, error) {
	if !slices.Contains(rank.Leaderboards(), kind) {
		return rank.Leaderboard{}, core.Outdated
	}
	if kind == storage.DuelRanking {
		_ = duel.DemoteProvisional(ctx, a, c, page) // while nothing can be written, the page is shown as it stands
	}
	return core.View(ctx, a, c, func(t *core.Tx) (rank.Leaderboard, error) {
		return rank.ReadLeaderboard(t, kind, period, page), t.NeedServer()
	})
}
