package app

import (
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/game/solver"
	"mastermind/storage"
)

func (t *txn) season() league.Season { return league.SeasonOf(t.now.Time(), t.zone()) }

// seasonCloses is when a season's table takes no more points.
func (t *txn) seasonCloses(s league.Season) storage.Instant {
	return storage.At((s + 1).Start(t.zone())).Add(grace)
}

// claimCountedGame uses up one of the caller's counted games of the day, and
// returns the season that it counts for, or 0 if none was left.
func (t *txn) claimCountedGame(m *storage.Member) (season int) {
	// A change of zone can turn the date back; that opens no new day.
	if today := int(t.today()); today > m.Day {
		m.Day, m.Counted = today, t.count(gamesCounter(today, t.caller.Player))
	}
	if m.Counted >= league.CountedGames {
		return 0
	}
	m.Counted++
	return int(t.season())
}

// returnCountedGames gives a game that an event displaced back to those whom it earned nothing.
func (t *txn) returnCountedGames(b *board) {
	for i, p := range b.Players {
		if p.Season == 0 || p.Points > 0 || b.Hinted {
			continue
		}
		first := b.Moves[slices.Index(b.guessers(), i)]
		t.changeMember(p.ID, func(m *storage.Member) {
			if m.Day == int(league.DayOf(first.At.Time(), t.zone())) {
				m.Counted = max(m.Counted-1, 0)
			}
		})
	}
}

// giveSeasonPoints works out what an ordinary game earns each of its players.
func (t *txn) giveSeasonPoints(b *board, s *solver.Solver) {
	var points []int
	switch {
	case b.Hinted || t.damaged:
	case len(b.Players) > 1 || b.Cut == storage.Interrupted:
		points = sharedPoints(b, s)
	case b.won():
		points = []int{league.SoloPoints(b.Score, int(s.Par()))}
	}
	for i, earned := range points {
		p := &b.Players[i]
		if season := league.Season(p.Season); p.ID != 0 && season != 0 && earned > 0 && t.now < t.seasonCloses(season) {
			p.Points = earned
			t.addPoints(season, p.ID, earned, 1)
		}
	}
}

func sharedPoints(b *board, s *solver.Solver) []int {
	return league.SharedPoints(s.Remaining(b.game.Turns()), b.guessers(), len(b.Players), b.won())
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
		t.schedule(t.seasonCloses(season), storage.CloseSeason, uint64(season))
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

func (t *txn) closeSeason(season league.Season) {
	if closes := t.seasonCloses(season); t.now < closes { // the zone has changed
		t.schedule(closes, storage.CloseSeason, uint64(season))
	} else if t.settings().Results != 0 {
		t.post(storage.Post{Kind: storage.SeasonPost, Subject: uint64(season), Channel: t.settings().Results})
	}
}
