package rank

import (
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/storage"
)

func leagueStreak(s storage.Streak) league.Streak {
	return league.Streak{Current: s.Current, Best: s.Best, Last: league.Day(s.Last)}
}

// excusedDays lists those that a streak can miss, because of a ban, or because a change of zone cut them short or left them out.
func excusedDays(t *core.Tx, s storage.Streak) (days []league.Day) {
	for _, d := range t.Settings().ShortDays {
		days = append(days, league.Day(d))
	}
	for d := league.Day(s.Last) + 1; s.Until != 0 && t.EndOf(d) < s.Until; d++ {
		days = append(days, d)
	}
	return days
}

// ExtendStreak adds a solved day.
func ExtendStreak(t *core.Tx, s storage.Streak, d league.Day) storage.Streak {
	longer := leagueStreak(s).Extend(d, excusedDays(t, s))
	return storage.Streak{Current: longer.Current, Best: longer.Best, Last: int(longer.Last)}
}

// StreakOn is a streak's length on a day, or 0 if it had broken by then.
func StreakOn(t *core.Tx, s storage.Streak, d league.Day) int {
	return leagueStreak(s).On(d, excusedDays(t, s))
}

// Streak is a member's run of dailies today.
func Streak(t *core.Tx, m storage.Member) int {
	m = core.ForgetFuture(t, m)
	return StreakOn(t, m.Streak, dueDay(t, m, t.Today(), t.Now))
}

// dueDay is the first day whose daily a member could still solve at a moment of a day, since an open board outlasts midnight.
func dueDay(t *core.Tx, m storage.Member, day league.Day, at storage.Instant) league.Day {
	if opened := league.Day(m.DailyDay); opened == day-1 && at < core.DayCloses(t, opened) {
		return opened
	}
	return day
}

// PauseStreak excuses the days of a ban that ends now, its last one too, if the streak stood when it began.
func PauseStreak(t *core.Tx, player uint64, ban storage.Ban) {
	member := core.MemberIfIntact(t, player)
	from, ended := dueDay(t, member, league.DayOf(ban.At.Time(), t.Zone()), ban.At), t.Now
	if ban.Until != 0 { // its timer may be late
		ended = min(ended, ban.Until)
	}
	if StreakOn(t, member.Streak, from) > 0 {
		member.Streak.Until = t.EndOf(league.DayOf(ended.Time(), t.Zone()) + 1)
		t.Members().Put(player, member)
	}
}
