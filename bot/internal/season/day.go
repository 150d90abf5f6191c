package season

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// DayScore is a stored day, as package league scores it.
func DayScore(d storage.SeasonDay) league.DayScore {
	return league.DayScore{Counted: d.Counted, Own: d.Own, Shared: league.Share{Points: d.SharedPoints, Size: d.SharedSize}, Played: d.Played, Daily: d.Daily}
}

// dropOldDays forgets the days of seasons that have closed or been reset. A reset took what the day's games had earned, so it gives them back.
func dropOldDays(t *core.Tx, m *storage.Member, player uint64) {
	m.Days = slices.DeleteFunc(m.Days, func(d storage.SeasonDay) bool {
		season := rank.SeasonOf(d.Ranking)
		reset := d.Ranking != rank.SeasonID(t, season)
		if reset && d.Day == m.Day {
			m.Counted = runningGames(t, player, m.Day)
		}
		return reset || season < t.Season() && t.Now >= core.SeasonCloses(t, season)
	})
}

// runningGames counts a player's counted games of a day that have yet to earn their points.
func runningGames(t *core.Tx, player uint64, day int) (games int) {
	for _, id := range t.Plays(player).IDs() {
		var b storage.Board
		t.Try(func() { b, _ = t.Boards().Get(id) })
		if b.Ended == 0 && slices.ContainsFunc(b.Players, func(p storage.Player) bool {
			return p.ID == player && p.Season != 0 && p.Day == day && !p.Shared
		}) {
			games++
		}
	}
	return games
}

// dayRecord returns a member's record of the day that a game counts for, and makes it if need be.
func dayRecord(t *core.Tx, m *storage.Member, p *storage.Player) *storage.SeasonDay {
	dropOldDays(t, m, p.ID)
	ranking := rank.SeasonID(t, league.Season(p.Season))
	i := slices.IndexFunc(m.Days, func(d storage.SeasonDay) bool { return d.Ranking == ranking && d.Day == p.Day })
	if i < 0 {
		i, m.Days = len(m.Days), append(m.Days, storage.SeasonDay{Ranking: ranking, Day: p.Day})
	}
	if m.Day == p.Day { // the member's count outlasts an erasure
		m.Days[i].Counted = m.Counted
	}
	return &m.Days[i]
}

func total(m *storage.Member, ranking storage.RankingID) int {
	var days []int
	for _, d := range m.Days {
		if d.Ranking == ranking {
			days = append(days, DayScore(d).Points())
		}
	}
	return league.SeasonPoints(days)
}

// Credit adds a game to a player's day. Their standing rises by as much as their best days do, so it keeps
// what no day accounts for: moderators' corrections, and points from before days were recorded.
func Credit(t *core.Tx, p *storage.Player, worth int, add func(league.DayScore) league.DayScore) {
	season := league.Season(p.Season)
	if p.ID == 0 || t.Now >= core.SeasonCloses(t, season) {
		return
	}
	var gain int
	core.ChangeMember(t, p.ID, func(m *storage.Member) {
		d := dayRecord(t, m, p)
		before, seasonBefore := DayScore(*d), total(m, d.Ranking)
		after := add(before)
		d.Own, d.SharedPoints, d.SharedSize, d.Played, d.Daily = after.Own, after.Shared.Points, after.Shared.Size, after.Played, after.Daily
		p.Worth, p.Points, p.DayPoints = worth, after.Points()-before.Points(), after.Points()
		gain = total(m, d.Ranking) - seasonBefore
	})
	if gain > 0 {
		rank.AddPoints(t, season, p.ID, gain, 1)
	}
}
