package core

import (
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// A clock that was ahead leaves dates which have yet to come. They are forgotten where they are read, or their players
// and servers would have to wait for them.

// LatestDay is the date in the zone that is furthest ahead.
func LatestDay(t *Tx) int { return int(league.DayOf(t.Now.Time().Add(14*time.Hour), time.UTC)) }

// ForgetFuture returns a member without such dates.
func ForgetFuture(t *Tx, m storage.Member) storage.Member {
	latest := LatestDay(t)
	if m.Day > latest {
		m.Day, m.Counted = 0, 0
	}
	if m.DailyDay > latest {
		m.DailyDay, m.DailyBoard = 0, 0
	}
	if m.Streak.Last > latest {
		m.Streak = storage.Streak{Best: m.Streak.Best}
	}
	return m
}

// forgetFutureSettings does the same for a server. The latest day cannot have closed.
func forgetFutureSettings(t *Tx) {
	s, latest := &t.RawSettings, LatestDay(t)
	for _, closed := range []*int{&s.ClosedDay, &s.DailyTitle.Period} {
		if *closed >= latest {
			*closed = 0
		}
	}
	if s.SeasonTitle.Period >= int(league.Day(latest).Season()) {
		s.SeasonTitle.Period = 0
	}
	if s.Streak.Last >= latest {
		s.Streak = storage.Streak{Best: s.Streak.Best}
	}
	s.LastDaily = min(s.LastDaily, latest)
}

// Within reports whether a time after an instant has yet to run out. It has if the instant is from a wrong clock.
func Within(t *Tx, d time.Duration, of storage.Instant) bool {
	return t.Now < of.Add(d) && of < t.Now.Add(MostSkew)
}

// MostSkew tells another process's clock from one that was wrong, and has been put right.
const MostSkew = time.Hour
