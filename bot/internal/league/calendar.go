package league

import (
	"time"

	"mastermind/bot/internal/zones"
)

const secondsPerDay = 24 * 60 * 60

// Day is a date, as days since 1970-01-01.
type Day int

// DayOf returns the date that a zone's calendars show at a moment.
func DayOf(t time.Time, zone *time.Location) Day {
	return dayOn(t.In(zone).Date())
}

func dayOn(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// Start returns the day's first moment in a zone. A day that the zone left out
// starts when the next one does.
func (d Day) Start(zone *time.Location) time.Time {
	return zones.At(time.Unix(int64(d)*secondsPerDay, 0).UTC(), zone)
}

// String returns the date as 2026-12-25.
func (d Day) String() string {
	return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly)
}

// Season is a calendar month, as year*12 + month-1.
type Season int

// SeasonOf returns the season that runs in a zone at a moment.
func SeasonOf(t time.Time, zone *time.Location) Season {
	year, month, _ := t.In(zone).Date()
	return Season(year*12 + int(month) - 1)
}

// Start returns the season's first moment in a zone.
func (s Season) Start(zone *time.Location) time.Time {
	return dayOn(s.Year(), s.Month(), 1).Start(zone)
}

// Year returns the season's year.
func (s Season) Year() int { return int(s) / 12 }

// Month returns the season's month.
func (s Season) Month() time.Month { return time.Month(s%12 + 1) }
