package moderation

import (
	"context"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

const (
	// maxExportedLines keeps a season's export within an attachment's size.
	maxExportedLines = 25_000
	// linesAtOnce is more than a batch, since finding a position takes several round trips, and a view holds up no move.
	linesAtOnce = 10 * core.BatchSize
)

// SeasonTable is a season's whole ranking, for a moderator.
type SeasonTable struct {
	Season  league.Season
	Closes  time.Time // zero once it takes no more points
	Players int       // more than Lines has, if the ranking is too long
	Lines   []rank.Line
	Banned  []rank.Line // those whom a ban keeps off it, without a rank
}

// GetSeasonTable reads a season's ranking, a part at a time.
func GetSeasonTable(ctx context.Context, a *core.App, c *core.Caller, last bool) (SeasonTable, error) {
	var ranking storage.RankingID
	table, err := core.View(ctx, a, c, func(t *core.Tx) (SeasonTable, error) {
		season, err := reachSeason(t, last)
		if err != nil {
			return SeasonTable{}, err
		}
		table := SeasonTable{Season: season}
		if closes := core.SeasonCloses(t, season); t.Now < closes {
			table.Closes = closes.Time()
		}
		ranking = rank.SeasonID(t, season)
		table.Banned = bannedLines(t, t.Ranking(ranking))
		return table, nil
	})
	listed := map[uint64]bool{} // in an open season, a player can slip into the next part
	for position := 0; err == nil && position <= table.Players && position < maxExportedLines; position += linesAtOnce {
		err = a.ViewScope(ctx, c.Scope(), func(t *core.Tx) error {
			var places []storage.Place
			places, table.Players = t.Ranking(ranking).Page(position, linesAtOnce)
			for i, line := range rank.Lines(t, places) {
				if player := places[i].Player; !listed[player] {
					listed[player], table.Lines = true, append(table.Lines, line)
				}
			}
			return nil
		})
	}
	return table, err
}

func bannedLines(t *core.Tx, ranking storage.Ranking) (lines []rank.Line) {
	players := ranking.Hidden()
	for _, player := range players {
		core.ExpectName(t, player)
	}
	for _, player := range players {
		standing, _ := ranking.Get(player)
		lines = append(lines, rank.Line{Player: core.ShownID(player), Name: core.NameForModerators(t, player), Score: standing.Score})
	}
	return lines
}
