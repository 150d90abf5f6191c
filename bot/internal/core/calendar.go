package core

import (
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// firstOpenDay follows the days whose daily had closed before a change of zone turned the date back.
func firstOpenDay(t *Tx) (first league.Day) {
	for _, daily := range t.Settings().Dailies {
		if daily.Closes != 0 && t.Now >= daily.Closes {
			first = max(first, league.Day(daily.Day)+1)
		}
	}
	return first
}

// DayCloses is when a day's table takes no more boards. Days close in their order, whatever the zone does.
func DayCloses(t *Tx, d league.Day) storage.Instant {
	closes := t.EndOf(d).Add(Grace)
	for _, daily := range t.Settings().Dailies {
		if daily.Day == int(d) && daily.Closes != 0 {
			return daily.Closes
		} else if daily.Day < int(d) {
			closes = max(closes, daily.Closes)
		}
	}
	return closes
}

// Zone is the server's.
func (t *Tx) Zone() *time.Location { return t.App.Zone(t.Settings().Zone) }

// Today is the day whose daily is dealt now.
func (t *Tx) Today() league.Day { return max(league.DayOf(t.Now.Time(), t.Zone()), firstOpenDay(t)) }

// EndOf is the midnight after a day.
func (t *Tx) EndOf(d league.Day) storage.Instant { return storage.At((d + 1).Start(t.Zone())) }

// Season is the present one. A change of zone can turn the date back, but opens no season that has closed.
func (t *Tx) Season() league.Season {
	season := league.SeasonOf(t.Now.Time(), t.Zone())
	if t.Now >= SeasonCloses(t, season) {
		return season + 1
	}
	return season
}

// SeasonCloses is when a season's table takes no more points, which is with its last daily.
func SeasonCloses(t *Tx, s league.Season) storage.Instant {
	if i, found := SeasonIndex(t, s); found && t.Settings().Seasons[i].Closed != 0 {
		return t.Settings().Seasons[i].Closed
	}
	return DayCloses(t, league.DayOf((s+1).Start(time.UTC), time.UTC)-1)
}

// SeasonIndex is where a season stands in the settings, or would.
func SeasonIndex(t *Tx, season league.Season) (int, bool) {
	return slices.BinarySearchFunc(t.Settings().Seasons, int(season), func(s storage.Season, n int) int { return s.Number - n })
}
