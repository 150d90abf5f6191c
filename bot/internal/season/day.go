package app

import (
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

func dayScore(d storage.SeasonDay) league.DayScore {
	return league.DayScore{Counted: d.Counted, Own: d.Own, Shared: league.Share{Points: d.SharedPoints, Size: d.SharedSize}, Played: d.Played, Daily: d.Daily}
}

// seasonDay returns a member's record of the day that a game counts for, and makes it if need be.
func (t *txn) seasonDay(m *storage.Member, p *storage.Player) *storage.SeasonDay {
	m.Days = slices.DeleteFunc(m.Days, func(d storage.SeasonDay) bool {
		season := seasonOf(d.Ranking)
		return d.Ranking != t.seasonRanking(season) || season < t.season() && t.now >= t.seasonCloses(season)
	})
	ranking := t.seasonRanking(league.Season(p.Season))
	i := slices.IndexFunc(m.Days, func(d storage.SeasonDay) bool { return d.Ranking == ranking && d.Day == p.Day })
	if i < 0 {
		i, m.Days = len(m.Days), append(m.Days, storage.SeasonDay{Ranking: ranking, Day: p.Day})
	}
	if m.Day == p.Day { // the member's count outlasts a reset and an erasure
		m.Days[i].Counted = m.Counted
	}
	return &m.Days[i]
}

func seasonPoints(m *storage.Member, ranking storage.RankingID) int {
	var days []int
	for _, d := range m.Days {
		if d.Ranking == ranking {
			days = append(days, dayScore(d).Points())
		}
	}
	return league.SeasonPoints(days)
}

// credit adds a game to a player's day. Their standing rises by as much as their best days do, so it keeps
// what no day accounts for: moderators' corrections, and points from before days were recorded.
func (t *txn) credit(p *storage.Player, worth int, add func(league.DayScore) league.DayScore) {
	season := league.Season(p.Season)
	if p.ID == 0 || t.now >= t.seasonCloses(season) {
		return
	}
	var gain int
	t.changeMember(p.ID, func(m *storage.Member) {
		d := t.seasonDay(m, p)
		before, seasonBefore := dayScore(*d), seasonPoints(m, d.Ranking)
		after := add(before)
		d.Own, d.SharedPoints, d.SharedSize, d.Played, d.Daily = after.Own, after.Shared.Points, after.Shared.Size, after.Played, after.Daily
		p.Worth, p.Points, p.DayPoints = worth, after.Points()-before.Points(), after.Points()
		gain = seasonPoints(m, d.Ranking) - seasonBefore
	})
	if gain > 0 {
		t.addPoints(season, p.ID, gain, 1)
	}
}
