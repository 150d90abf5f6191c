package app

import (
	"context"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

const (
	// maxExportedLines keeps a season's export within an attachment's size.
	maxExportedLines = 25_000
	// linesAtOnce is more than a batch, since finding a position takes several round trips, and a view holds up no move.
	linesAtOnce = 10 * batch
)

// SeasonTable is a season's whole ranking, for a moderator.
type SeasonTable struct {
	Season  league.Season
	Closes  time.Time // zero once it takes no more points
	Players int       // more than Lines has, if the ranking is too long
	Lines   []Line
}

// SeasonTable reads a season's ranking, a part at a time.
func (a *App) SeasonTable(ctx context.Context, c *Caller, tool SeasonTool) (SeasonTable, error) {
	var ranking storage.RankingID
	table, err := view(ctx, a, c, func(t *txn) (SeasonTable, error) {
		season, err := t.reachSeason(tool)
		table := SeasonTable{Season: season}
		if closes := t.seasonCloses(season); t.now < closes {
			table.Closes = closes.Time()
		}
		ranking = t.seasonRanking(season)
		return table, err
	})
	listed := map[uint64]bool{} // in an open season, a player can slip into the next part
	for position := 0; err == nil && position <= table.Players && position < maxExportedLines; position += linesAtOnce {
		err = a.read(ctx, c.scope(), func(t *txn) error {
			var places []storage.Place
			places, table.Players = t.Ranking(ranking).Page(position, linesAtOnce)
			for i, line := range t.lines(places) {
				if player := places[i].Player; !listed[player] {
					listed[player], table.Lines = true, append(table.Lines, line)
				}
			}
			return nil
		})
	}
	return table, err
}
