package moderation

import (
	"context"
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/leaderboard"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// JudgedLeaderboard is a page of a leaderboard, with the evidence on its players.
type JudgedLeaderboard struct {
	rank.Leaderboard
	Evidence map[uint64]judge.Evidence
}

// JudgeLeaderboard returns a page of one of the Rankings to a moderator.
func JudgeLeaderboard(ctx context.Context, a *core.App, c *core.Caller, ranking storage.RankingKind, period, page int) (l JudgedLeaderboard, err error) {
	if !slices.Contains(judge.Rankings(), ranking) {
		return l, core.Outdated
	}
	if err := core.Check(ctx, a, c, (*core.Tx).NeedModerator); err != nil {
		return l, err
	}
	if l.Leaderboard, err = leaderboard.Get(ctx, a, c, ranking, period, page); err == nil {
		l.Evidence, err = judge.Ranking(ctx, a, c.Server, l.PlayerIDs(), ranking, l.Period, judge.ScreenWait)
	}
	return l, err
}

// SeasonEvidence returns to a moderator the evidence on a season's first Places, by player.
func SeasonEvidence(ctx context.Context, a *core.App, c *core.Caller, season league.Season) (map[uint64]judge.Evidence, error) {
	players, err := core.View(ctx, a, c, func(t *core.Tx) ([]uint64, error) {
		return judge.Leaders(t, rank.SeasonID(t, season)), t.NeedModerator()
	})
	if err != nil {
		return nil, err
	}
	return judge.Ranking(ctx, a, c.Server, players, storage.SeasonRanking, int(season), judge.ExportWait)
}
