package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

const (
	// maxBoardsRead bounds the search for a player's latest boards, whose IDs have no order. Past it, the search sees a fair sample.
	maxBoardsRead = 8 * batch
	// playersAtOnce share a transaction's round trips, and bound its memory.
	playersAtOnce = 5
)

// JudgedRankings lists the leaderboards whose boards are judged.
func JudgedRankings() []Ranking {
	return []Ranking{SeasonRanking, DailyRanking, DuelRanking, EventsRanking}
}

// countsFor reports whether a player's part in a board counts for one of the JudgedRankings; for a season, in a period or, with 0, in any.
func countsFor(b *board, player uint64, ranking Ranking, period int) bool {
	switch ranking {
	case SeasonRanking:
		season := b.Players[b.playerIndex(player)].Season
		return season != 0 && (period == 0 || season == period)
	case DailyRanking:
		return b.Kind == storage.DailyBoard
	case DuelRanking:
		return b.Kind == storage.DuelBoard
	}
	return b.kind.ranked && b.Contest != 0 && b.Kind != storage.DailyBoard && b.Kind != storage.DuelBoard
}

// finishedBoards reads the finished boards on which each of a few players has guessed, the latest first.
func (a *App) finishedBoards(ctx context.Context, scope uint64, players ...uint64) (playedBoards, error) {
	played := playedBoards{}
	err := a.read(ctx, scope, func(t *txn) error {
		plays := map[uint64][]uint64{}
		for _, player := range players {
			for id := range t.Plays(player).All() {
				t.Boards().Expect(id)
				if plays[player] = append(plays[player], id); len(plays[player]) == maxBoardsRead {
					break
				}
			}
		}
		for player, ids := range plays {
			for _, id := range ids {
				if b, found := t.soundBoard(id); found && b.Ended != 0 && b.playerIndex(player) >= 0 {
					played[player] = append(played[player], b)
				}
			}
			slices.SortStableFunc(played[player], func(a, b *board) int { return cmp.Compare(b.lastActive(), a.lastActive()) })
		}
		return nil
	})
	return played, err
}

// latestFor picks the boards to be judged for a ranking.
func latestFor(boards []*board, player uint64, ranking Ranking, period int) (picked []*board) {
	for _, b := range boards {
		if len(picked) < JudgedBoards && judgeable(b, player) && countsFor(b, player, ranking, period) {
			picked = append(picked, b)
		}
	}
	return picked
}

func (a *App) rankingEvidence(ctx context.Context, scope uint64, players []uint64, ranking Ranking, period int, patience time.Duration) (map[uint64]Evidence, error) {
	played := playedBoards{}
	for few := range slices.Chunk(players, playersAtOnce) {
		finished, err := a.finishedBoards(ctx, scope, few...)
		if err != nil {
			return nil, err
		}
		for _, player := range few {
			played[player] = latestFor(finished[player], player, ranking, period)
		}
	}
	return a.judgeAll(ctx, played, patience), nil
}

// JudgedLeaderboard is a page of a leaderboard, with the evidence on its players.
type JudgedLeaderboard struct {
	Leaderboard
	Evidence map[uint64]Evidence
}

// JudgedLeaderboard returns a page of one of the JudgedRankings to a moderator.
func (a *App) JudgedLeaderboard(ctx context.Context, c *Caller, ranking Ranking, period, page int) (l JudgedLeaderboard, err error) {
	if !slices.Contains(JudgedRankings(), ranking) {
		return l, Outdated
	}
	if _, err := view(ctx, a, c, func(t *txn) (struct{}, error) { return struct{}{}, t.needModerator() }); err != nil {
		return l, err
	}
	if l.Leaderboard, err = a.Leaderboard(ctx, c, ranking, period, page); err == nil {
		l.Evidence, err = a.rankingEvidence(ctx, c.Server, l.players(), ranking, l.Period, screenPatience)
	}
	return l, err
}

// SeasonEvidence returns to a moderator the evidence on a season's first JudgedPlaces, by player.
func (a *App) SeasonEvidence(ctx context.Context, c *Caller, season league.Season) (map[uint64]Evidence, error) {
	players, err := view(ctx, a, c, func(t *txn) ([]uint64, error) { return t.leaders(t.seasonRanking(season)), t.needModerator() })
	if err != nil {
		return nil, err
	}
	return a.rankingEvidence(ctx, c.Server, players, SeasonRanking, int(season), exportPatience)
}
