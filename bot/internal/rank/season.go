package app

import (
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// season is the present one. A change of zone can turn the date back, but opens no season that has closed.
func (t *txn) season() league.Season {
	season := league.SeasonOf(t.now.Time(), t.zone())
	if t.now >= t.seasonCloses(season) {
		return season + 1
	}
	return season
}

// seasonCloses is when a season's table takes no more points, which is with its last daily.
func (t *txn) seasonCloses(s league.Season) storage.Instant {
	if i, found := t.seasonIndex(s); found && t.settings().Seasons[i].Closed != 0 {
		return t.settings().Seasons[i].Closed
	}
	return t.dayCloses(league.DayOf((s+1).Start(time.UTC), time.UTC) - 1)
}

// addPoints never takes a player below 0, where they leave the table.
func (t *txn) addPoints(season league.Season, player uint64, points, games int) storage.Standing {
	t.openSeason(season)
	ranking := t.Ranking(t.seasonRanking(season))
	standing, _ := ranking.Get(player)
	standing.Count += games
	if standing.Score = max(standing.Score+points, 0); standing.Score > 0 {
		ranking.Put(standing)
	} else {
		ranking.Delete(player)
	}
	return standing
}

func (t *txn) seasonIndex(season league.Season) (int, bool) {
	return slices.BinarySearchFunc(t.settings().Seasons, int(season), func(s storage.Season, n int) int { return s.Number - n })
}

func (t *txn) openSeason(season league.Season) *storage.Season {
	i, found := t.seasonIndex(season)
	if !found {
		t.settings().Seasons = slices.Insert(t.settings().Seasons, i, storage.Season{Number: int(season)})
		t.saveSettings()
		if closes := t.seasonCloses(season); t.now < closes { // a correction to an empty month announces nothing
			t.schedule(closes, storage.CloseSeason, uint64(season))
		}
	}
	return &t.settings().Seasons[i]
}

const resetBits = 32

// seasonRanking changes with each reset, which so takes effect at once, however large the table.
func (t *txn) seasonRanking(season league.Season) storage.RankingID {
	period := uint64(season) << resetBits
	if i, found := t.seasonIndex(season); found {
		period += uint64(t.settings().Seasons[i].Resets)
	}
	return storage.SeasonRanking.Of(period)
}

// seasonOf undoes seasonRanking.
func seasonOf(id storage.RankingID) league.Season { return league.Season(id.Period() >> resetBits) }

func (t *txn) closeSeason(season league.Season) {
	closes := t.seasonCloses(season)
	if t.now < closes { // the zone has changed
		t.schedule(closes, storage.CloseSeason, uint64(season))
		return
	}
	told := t.openSeason(season).Closed != 0 // before a restore
	t.openSeason(season).Closed = closes
	t.saveSettings()
	t.closeRanking(t.seasonRanking(season))
	t.passTitles()
	if t.settings().Results != 0 && !told {
		t.post(storage.Post{Kind: storage.SeasonPost, Subject: uint64(season), Channel: t.settings().Results})
	}
}
