package when

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"time"
)

var (
	stampPattern = regexp.MustCompile(`^<t:(\d{1,11})(?::[a-z])?>$`)
	delayPattern = regexp.MustCompile(`^(?:(?:` + inWords + `) |\+ ?)(.+)$|^(.+) from now$`)
	// hoursPattern is a time of day in some languages, and a length of time in all.
	hoursPattern = regexp.MustCompile(`^(\d\d?) ?(?:` + hourWords + `) ?(?:(\d\d)(min)?)?$`)
)

// Moment reads a start, such as "18:00", "next fri at 8pm", "5 Jan 18:00" or
// "in 2h", on the clocks of a zone unless it states an offset from UTC. Where
// the day or year is left out, it is the next that fits. It is never before now.
//
// A day without a time is ambiguous, as are "6", "01/02", and a time that a
// clock change skips or doubles.
func Moment(typed string, now time.Time, zone *time.Location) (time.Time, error) {
	moment, err := read(plain(typed), now.In(zone))
	switch {
	case err != nil:
		return time.Time{}, err
	case moment.Before(now.Truncate(time.Minute)):
		return time.Time{}, ErrPast
	case moment.Before(now):
		moment = now // "18:00", sent some seconds after it
	}
	return moment.In(zone), nil
}

func read(text string, now time.Time) (time.Time, error) {
	if among(nowWords, text) {
		return now, nil
	}
	if m := stampPattern.FindStringSubmatch(text); m != nil {
		seconds, _ := strconv.ParseInt(m[1], 10, 64) // eleven digits always fit
		return time.Unix(seconds, 0), nil
	}
	if m := delayPattern.FindStringSubmatch(text); m != nil {
		if delay, err := Duration(m[1] + m[2]); !errors.Is(err, ErrUnreadable) {
			return now.Add(delay), err
		}
	}
	if m := hoursPattern.FindStringSubmatch(text); m == nil || number(m[1]) >= 24 {
		if delay, err := Duration(text); err == nil {
			return now.Add(delay), nil
		}
	} else if hour := number(m[1]); hour >= 1 && hour <= 12 && (m[2] == "" || m[3] != "") {
		return time.Time{}, ErrAmbiguous // in two hours, or at two?
	}
	p, err := readPhrase(text)
	if err != nil {
		return time.Time{}, err
	}
	if p.zone != nil {
		now = now.In(p.zone)
	}
	date, err := p.date(now)
	if err != nil {
		return time.Time{}, err
	}
	moments := p.on(date, now.Location())
	if len(moments) != 1 && date.Add(2*day).After(now) {
		return time.Time{}, ErrAmbiguous
	} else if len(moments) != 1 {
		return time.Time{}, ErrPast
	}
	return moments[0], nil
}

// date returns the day that the phrase means, as its midnight in UTC.
func (p *phrase) date(now time.Time) (time.Time, error) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	date := today.AddDate(0, 0, max(p.ahead, 0))
	switch {
	case p.day != 0:
		var exists bool
		if date, exists = p.calendarDate(today); !exists {
			return date, ErrUnreadable
		}
	case p.ahead < 0:
		if p.next || p.passed(today, now) {
			date = date.AddDate(0, 0, 1)
		}
		for p.weekday >= 0 && int(date.Weekday()) != p.weekday {
			date = date.AddDate(0, 0, 1)
		}
	}
	if p.weekday >= 0 && int(date.Weekday()) != p.weekday || p.ahead >= 0 && !date.Equal(today.AddDate(0, 0, p.ahead)) {
		return date, ErrAmbiguous // two different days were named
	}
	return date, nil
}

// calendarDate finds the year for a day and month. A date of the past week is
// taken for a slip, and not for one nearly a year away.
func (p *phrase) calendarDate(today time.Time) (date time.Time, exists bool) {
	first, last := today.Year()-1, today.Year()+8 // 29 February can be that far off
	if p.year != 0 {
		first, last = p.year, p.year
	}
	for year := first; year <= last; year++ {
		date = time.Date(year, time.Month(p.month), p.day, 0, 0, 0, 0, time.UTC)
		if date.Day() == p.day && (p.year != 0 || today.Sub(date) <= 7*day) {
			return date, true
		}
	}
	return date, false
}

// passed reports whether the phrase's time of day will not come again today.
func (p *phrase) passed(today, now time.Time) bool {
	moments := p.on(today, now.Location())
	if len(moments) == 0 {
		return p.hour < now.Hour()
	}
	return moments[len(moments)-1].Before(now.Truncate(time.Minute))
}

// on lists when a zone's clocks show the phrase's time on a date: once, unless they are changed.
func (p *phrase) on(date time.Time, zone *time.Location) []time.Time {
	wall := time.Date(date.Year(), date.Month(), date.Day(), p.hour, p.minute, p.second, 0, time.UTC)
	var moments []time.Time
	for _, side := range []time.Duration{-day, day} {
		_, assumed := wall.Add(side).In(zone).Zone()
		moment := wall.Add(-time.Duration(assumed) * time.Second).In(zone)
		if _, actual := moment.Zone(); actual == assumed {
			moments = append(moments, moment)
		}
	}
	return slices.CompactFunc(moments, time.Time.Equal)
}
