package rank

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Leaderboards are the rankings that `/leaderboard` offers, in the order of its choices.
func Leaderboards() []storage.RankingKind {
	return []storage.RankingKind{storage.SeasonRanking, storage.DailyRanking, storage.DuelRanking, storage.StreakRanking, storage.EventsRanking, storage.PuzzleRanking}
}

// LeaderboardName is the one by which a command chooses a leaderboard.
func LeaderboardName(kind storage.RankingKind) string {
	return map[storage.RankingKind]string{
		storage.SeasonRanking: "season", storage.DailyRanking: "daily", storage.DuelRanking: "duels",
		storage.StreakRanking: "streaks", storage.EventsRanking: "events", storage.PuzzleRanking: "puzzles",
	}[kind]
}

// DailyRetention is how long a day's ranking is kept.
const DailyRetention = 35 * core.Day

// Leaderboard is a page of one of a server's rankings.
type Leaderboard struct {
	Page
	Ranking storage.RankingKind
	// Period is the season or the day. Earlier and Later are its neighbours, or 0.
	Period, Earlier, Later int
	Dropped                bool // the day is too long ago for its ranking to be kept
}

// ReadLeaderboard returns a page. Period 0 is the present season or day.
func ReadLeaderboard(t *core.Tx, kind storage.RankingKind, period, page int) Leaderboard {
	l, id := Leaderboard{Ranking: kind}, kind.Of(0)
	switch kind {
	case storage.SeasonRanking:
		placeSeason(t, &l, period)
		id = SeasonID(t, league.Season(l.Period))
	case storage.DailyRanking:
		placeDay(t, &l, period)
		id = storage.DailyRanking.Of(uint64(l.Period))
	}
	if l.Page = ReadPage(t, id, page); kind == storage.DailyRanking {
		l.ShowScores(Negated)
	} else if kind == storage.DuelRanking {
		l.ShowScores(ShownRating)
	}
	return l
}

// placeSeason also reaches a season that lies ahead, after a change of zone has turned the date back.
func placeSeason(t *core.Tx, l *Leaderboard, period int) {
	present := int(t.Season())
	seasons := []int{present}
	for _, season := range t.Settings().Seasons {
		seasons = append(seasons, season.Number)
	}
	slices.Sort(seasons)
	if l.Period = period; period <= 0 || period > seasons[len(seasons)-1] {
		l.Period = present
	}
	for _, season := range seasons {
		if season < l.Period {
			l.Earlier = season
		} else if season > l.Period && l.Later == 0 {
			l.Later = season
		}
	}
}

func placeDay(t *core.Tx, l *Leaderboard, period int) {
	today := int(t.Today())
	latest, oldest := max(today, t.Settings().LastDaily), today-int(DailyRetention/core.Day)
	if l.Period = period; period <= 0 || period > latest {
		l.Period = today
	}
	if l.Period < latest {
		l.Later = max(l.Period+1, oldest)
	}
	if l.Period > oldest && t.Settings().LastDaily != 0 {
		l.Earlier = l.Period - 1
	}
	l.Dropped = l.Period < oldest
}
