package app

import (
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// A clock that was ahead leaves dates which have yet to come. They are forgotten where they are read, or their players
// and servers would have to wait for them.

// latestDay is the date in the zone that is furthest ahead.
func (t *txn) latestDay() int { return int(league.DayOf(t.now.Time().Add(14*time.Hour), time.UTC)) }

// forgetFuture returns a member without such dates.
func (t *txn) forgetFuture(m storage.Member) storage.Member {
	latest := t.latestDay()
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
func (t *txn) forgetFutureSettings() {
	s, latest := &t.stored, t.latestDay()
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

// within reports whether a time after an instant has yet to run out. It has if the instant is from a wrong clock.
func (t *txn) within(d time.Duration, of storage.Instant) bool {
	return t.now < of.Add(d) && of < t.now.Add(mostSkew)
}

// followClock sets a server's own timers anew, and brings forward the posts that wait for a wrong date.
func (t *txn) followClock() {
	for i, season := range t.settings().Seasons {
		if season.Closed > t.now.Add(mostSkew) {
			t.settings().Seasons[i].Closed = 0
			t.saveSettings()
			t.schedule(t.now, storage.CloseSeason, uint64(season.Number))
		}
	}
	t.passTitles()
	t.turnLive()
	visitBatch(t.Posts(), 0, func(_ uint64, p storage.Post) {
		if p.Timer > t.now.Add(longestWait) {
			t.retry(p, 0)
		}
	})
}
