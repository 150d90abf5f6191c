package settings

import (
	"slices"
	"time"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// changeZone takes no time from a daily that is open, and gives none to one that has closed.
func changeZone(t *core.Tx, zone *time.Location) {
	s, today := t.Settings(), t.Today()
	for i, daily := range s.Dailies {
		closes := core.DayCloses(t, league.Day(daily.Day))
		if t.Now < closes {
			closes = max(closes, storage.At(league.Day(daily.Day+1).Start(zone)).Add(core.Grace))
		}
		s.Dailies[i].Closes = closes
	}
	ends := t.EndOf(today)
	if s.Zone = zone.String(); t.EndOf(today) >= ends {
		return
	}
	s.ShortDays = slices.DeleteFunc(s.ShortDays, func(d int) bool { return d < int(today)-int(rank.DailyRetention/core.Day) })
	for d := today; d <= t.Today(); d++ {
		if !slices.Contains(s.ShortDays, int(d)) {
			s.ShortDays = append(s.ShortDays, int(d))
		}
	}
}
