package league

import "time"

// Streak counts days in a row. The zero value is a player who has not begun.
type Streak struct {
	Current, Best int
	Last          Day
	// Until is when the day after Last ends, in the zone of that time. It
	// carries the streak over the dates that a change of zone leaves out.
	Until time.Time
}

// Extend returns the streak after playing on a day. No date counts twice, even
// when a change of zone brings it round again.
func (s Streak) Extend(day Day, zone *time.Location) Streak {
	switch {
	case !s.reaches(day, zone):
		s.Current, s.Last = 1, day
	case day > s.Last:
		s.Current, s.Last = s.Current+1, day
	}
	s.Best = max(s.Best, s.Current)
	if until := (day + 2).Start(zone).UTC(); until.After(s.Until) {
		s.Until = until
	}
	return s
}

// Now returns the streak's length at a moment, which is 0 once it is broken.
func (s Streak) Now(now time.Time, zone *time.Location) int {
	if !s.reaches(DayOf(now, zone), zone) {
		return 0
	}
	return s.Current
}

// reaches reports whether playing on a day would keep the streak.
func (s Streak) reaches(day Day, zone *time.Location) bool {
	return s.Current > 0 && (day <= s.Last+1 || day.Start(zone).Before(s.Until))
}
