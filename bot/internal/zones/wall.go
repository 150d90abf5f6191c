package zones

import "time"

// Wall returns what the clocks of a moment's zone show, as if they were in UTC.
// Days can be added to such a wall time without meeting a clock change.
func Wall(moment time.Time) time.Time {
	_, offset := moment.Zone()
	return moment.UTC().Add(time.Duration(offset) * time.Second)
}

// At returns when a zone's clocks show a wall time. One that they skip moves forward by as much as they do,
// and one that they show twice is taken the first time. time.Date promises neither.
func At(wall time.Time, zone *time.Location) time.Time {
	first, _ := Span(wall, zone)
	return first
}

// Span is At, with the last time that the clocks show a wall time too.
func Span(wall time.Time, zone *time.Location) (first, last time.Time) {
	byOffsetOn := func(days int) time.Time {
		_, offset := wall.AddDate(0, 0, days).In(zone).Zone()
		return wall.Add(-time.Duration(offset) * time.Second).In(zone)
	}
	before, after := byOffsetOn(-1), byOffsetOn(1)
	switch {
	case !Wall(after).Equal(wall):
		return before, before
	case !Wall(before).Equal(wall):
		return after, after
	}
	return before, after
}

// AddMonths moves a wall time by months. It stops at the last day of a short one, where AddDate would run into the next.
func AddMonths(wall time.Time, months int) time.Time {
	lastDay := time.Date(wall.Year(), wall.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return wall.AddDate(0, months, min(0, lastDay-wall.Day()))
}
