package rank

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// AddPoints never takes a player below 0, where they leave the table.
func AddPoints(t *core.Tx, season league.Season, player uint64, points, games int) storage.Standing {
	OpenSeason(t, season)
	ranking := t.Ranking(SeasonID(t, season))
	standing, _ := ranking.Get(player)
	standing.Count += games
	if standing.Score = max(standing.Score+points, 0); standing.Score > 0 {
		ranking.Put(standing)
	} else {
		ranking.Delete(player)
	}
	return standing
}

// OpenSeason returns a season's entry in the settings, and makes it if need be.
func OpenSeason(t *core.Tx, season league.Season) *storage.Season {
	i, found := core.SeasonIndex(t, season)
	if !found {
		t.Settings().Seasons = slices.Insert(t.Settings().Seasons, i, storage.Season{Number: int(season)})
		t.SaveSettings()
		if closes := core.SeasonCloses(t, season); t.Now < closes { // a correction to an empty month announces nothing
			t.Schedule(closes, storage.CloseSeason, uint64(season))
		}
	}
	return &t.Settings().Seasons[i]
}

// ResetBits is the part of a season's ranking ID that counts its resets.
const ResetBits = 32

// SeasonID changes with each reset, which so takes effect at once, however large the table.
func SeasonID(t *core.Tx, season league.Season) storage.RankingID {
	period := uint64(season) << ResetBits
	if i, found := core.SeasonIndex(t, season); found {
		period += uint64(t.Settings().Seasons[i].Resets)
	}
	return storage.SeasonRanking.Of(period)
}

// SeasonOf undoes SeasonID.
func SeasonOf(id storage.RankingID) league.Season { return league.Season(id.Period() >> ResetBits) }
