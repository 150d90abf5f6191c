package app

import (
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// firstOpenDay follows the days whose daily had closed before a change of zone turned the date back.
func (t *txn) firstOpenDay() (first league.Day) {
	for _, daily := range t.settings().Dailies {
		if daily.Closes != 0 && t.now >= daily.Closes {
			first = max(first, league.Day(daily.Day)+1)
		}
	}
	return first
}

// dayCloses is when a day's table takes no more boards. Days close in their order, whatever the zone does.
func (t *txn) dayCloses(d league.Day) storage.Instant {
	closes := t.endOf(d).Add(grace)
	for _, daily := range t.settings().Dailies {
		if daily.Day == int(d) && daily.Closes != 0 {
			return daily.Closes
		} else if daily.Day < int(d) {
			closes = max(closes, daily.Closes)
		}
	}
	return closes
}

// changeZone takes no time from a daily that is open, and gives none to one that has closed.
func (t *txn) changeZone(zone *time.Location) {
	s, today := t.settings(), t.today()
	for i, daily := range s.Dailies {
		closes := t.dayCloses(league.Day(daily.Day))
		if t.now < closes {
			closes = max(closes, storage.At(league.Day(daily.Day+1).Start(zone)).Add(grace))
		}
		s.Dailies[i].Closes = closes
	}
	ends := t.endOf(today)
	if s.Zone = zone.String(); t.endOf(today) >= ends {
		return
	}
	s.ShortDays = slices.DeleteFunc(s.ShortDays, func(d int) bool { return d < int(today)-int(dailyRetention/day) })
	for d := today; d <= t.today(); d++ {
		if !slices.Contains(s.ShortDays, int(d)) {
			s.ShortDays = append(s.ShortDays, int(d))
		}
	}
}
