package app

import (
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

func leagueStreak(s storage.Streak) league.Streak {
	return league.Streak{Current: s.Current, Best: s.Best, Last: league.Day(s.Last)}
}

// excusedDays lists those that a streak can miss, because a change of zone cut them short or left them out.
func (t *txn) excusedDays(s storage.Streak) (days []league.Day) {
	for _, d := range t.settings().ShortDays {
		days = append(days, league.Day(d))
	}
	for d := league.Day(s.Last) + 1; s.Until != 0 && t.endOf(d) < s.Until; d++ {
		days = append(days, d)
	}
	return days
}

func (t *txn) extendStreak(s storage.Streak, d league.Day) storage.Streak {
	longer := leagueStreak(s).Extend(d, t.excusedDays(s))
	return storage.Streak{Current: longer.Current, Best: longer.Best, Last: int(longer.Last)}
}

func (t *txn) streakOn(s storage.Streak, d league.Day) int {
	return leagueStreak(s).On(d, t.excusedDays(s))
}

func (t *txn) streak(m storage.Member) int { return t.streakOn(t.forgetFuture(m).Streak, t.today()) }
