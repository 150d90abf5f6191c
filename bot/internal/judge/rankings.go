package judge

import (
	"cmp"
	"context"
	"slices"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

const (
	// maxBoardsRead bounds the search for a player's latest boards, whose IDs have no order. Past it, the search sees a fair sample.
	maxBoardsRead = 8 * core.BatchSize
	// playersAtOnce share a transaction's round trips, and bound its memory.
	playersAtOnce = 5
)

// Rankings lists the leaderboards whose boards are judged.
func Rankings() []storage.RankingKind {
	return []storage.RankingKind{storage.SeasonRanking, storage.DailyRanking, storage.DuelRanking, storage.EventsRanking}
}

// CountsFor reports whether a player's part in a board counts for one of the Rankings; for a season, in a period or, with 0, in any.
func CountsFor(b *core.Board, player uint64, ranking storage.RankingKind, period int) bool {
	if ranking != storage.SeasonRanking {
		return b.Kind.Leaderboard == ranking
	}
	season := b.Players[b.PlayerIndex(player)].Season
	return season != 0 && (period == 0 || season == period)
}

// FinishedBoards reads the finished boards on which each of a few players has guessed, the latest first.
func FinishedBoards(ctx context.Context, a *core.App, scope uint64, players ...uint64) (Played, error) {
	played := Played{}
	err := a.ViewScope(ctx, scope, func(t *core.Tx) error {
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
				if b, found := board.LoadIfIntact(t, id); found && b.Ended != 0 && b.PlayerIndex(player) >= 0 {
					played[player] = append(played[player], b)
				}
			}
			slices.SortStableFunc(played[player], func(a, b *core.Board) int { return cmp.Compare(b.LastActive(), a.LastActive()) })
		}
		return nil
	})
	return played, err
}

// LatestFor picks the boards to be judged for a ranking.
func LatestFor(boards []*core.Board, player uint64, ranking storage.RankingKind, period int) (picked []*core.Board) {
	for _, b := range boards {
		if len(picked) < Boards && Judgeable(b, player) && CountsFor(b, player, ranking, period) {
			picked = append(picked, b)
		}
	}
	return picked
}

// Ranking judges some players by their latest boards that count for a ranking.
func Ranking(ctx context.Context, a *core.App, scope uint64, players []uint64, ranking storage.RankingKind, period int, maxWait time.Duration) (map[uint64]Evidence, error) {
	played := Played{}
	for few := range slices.Chunk(players, playersAtOnce) {
		finished, err := FinishedBoards(ctx, a, scope, few...)
		if err != nil {
			return nil, err
		}
		for _, player := range few {
			played[player] = LatestFor(finished[player], player, ranking, period)
		}
	}
	return All(ctx, a, played, maxWait), nil
}
