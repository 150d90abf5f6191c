package when

import (
	"regexp"
	"strings"
	"time"

	"mastermind/bot/internal/zones"
)

const ordinal = `(\d{1,2})(?:st|nd|rd|th|er|ro|o)?`

var (
	isoDate     = regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t|\b)|\b(20\d\d)(\d\d)(\d\d)(?:t|\b)`)
	dottedDate  = regexp.MustCompile(`(^|[^:\d])(\d\d?)\.(\d\d?)\.(\d{4}\b|\d\d |)`)
	shortDate   = regexp.MustCompile(`\b(\d\d?)([-/.])(\d\d?)(?:[-/](\d{4}|\d\d))?\b`)
	monthName   = `(` + strings.Join(months, "|") + `)`
	dayAndMonth = regexp.MustCompile(`\b` + ordinal + `[./-]? ?(?:of |(?:dia )?de )?` + monthName + `\b(?:[ .,/-]+(?:del? )?(\d{4})\b)?`)
	monthAndDay = regexp.MustCompile(`\b` + monthName + `[.,/-]? ?(?:the )?` + ordinal + `\b(?:[ ,]+(\d{4})\b)?`)
	loneYear    = regexp.MustCompile(`\b20\d\d\b`)
	// yearLast has a year that is no time of day, such as the 27 of "5-Jan-27".
	yearLast   = regexp.MustCompile(`\b(\d\d?)[/-]` + monthName + `[/-](\d{4}|\d\d)[ ,]`)
	dayOfMonth = regexp.MustCompile(`\b(?:(?:the|le|el|dia|den) ` + ordinal + `\b|(\d\d?)(?:(?:st|nd|rd|th|er)\b|\. ))`)
	// In "vendredi 25 à 20h" the number is a day, but in "Friday 9-11am" it is not.
	weekdayAndDay = regexp.MustCompile(anyOf(weekdays...) + `[.,]? (\d\d?)(,| +(?:[^ -]|$))`)
	// nthWeekday is "the second Friday", which is not Friday the 2nd.
	nthWeekday = regexp.MustCompile(`\b[1-5](?:st|nd|rd|th|er|\.) +` + anyOf(weekdays...))

	daysAfter   = regexp.MustCompile(`^(\d{1,3}) (?:(days?) (?:after|from)|weeks? after) `)
	inDays      = regexp.MustCompile(`\b(?:` + inWords + `) (\d{1,3}) ?(` + units[day] + `|` + units[7*day] + `)\b`)
	dayWord     = regexp.MustCompile(anyOf(daysAhead[2], daysAhead[1], daysAhead[0]))
	weekdayWord = regexp.MustCompile(anyOf(weekdays...))
	nextWord    = regexp.MustCompile(anyOf(nextWords))
	nextMonth   = regexp.MustCompile(`\b(?:(?:des )?(?:` + nextWords + `) (?:month|monats?|mois|mes)|(?:do )?(?:mois|mes) (?:` + nextWords + `))\b`)
	// weekPhrases starts at this week.
	weekPhrases = []*regexp.Regexp{
		regexp.MustCompile(`\b(?:` + thisWords + `) (?:` + weekWords + `)\b`),
		regexp.MustCompile(`\b(?:(?:` + nextWords + `|kommende[nr]?) (?:` + weekWords + `)|(?:` + weekWords + `) (?:` + nextWords + `))\b`),
		regexp.MustCompile(`\b(?:week after next|ue?bernae?chster? woche)\b`),
	}
)

func (p *phrase) dated() bool { return p.day != 0 || p.ahead >= 0 || p.weekday >= 0 }

func (p *phrase) nearYear(n int) bool { return n >= p.now.Year()-1 && n <= p.now.Year()+2 }

// setDate takes the month -1 for one that is left out.
func (p *phrase) setDate(year string, month, day int) {
	if p.year = number(year); len(year) == 2 {
		p.year += 2000
	}
	if p.day != 0 {
		p.fail(TwoDays)
	} else if month == 0 || month > 12 || day < 1 || year != "" && p.year == 0 {
		p.fail(NoSuchDate)
	}
	p.month, p.day = max(month, 0), day
}

// takeFullDate takes the dates that could be nothing else, and returns the text of one in ISO order.
func (p *phrase) takeFullDate() (iso string) {
	if m := p.take(isoDate); m != nil {
		p.setDate(m[1]+m[4], number(m[2]+m[5]), number(m[3]+m[6]))
		return m[0]
	}
	if m := p.takeKeeping(dottedDate, "$1 "); m != nil {
		p.setDate(strings.TrimSpace(m[4]), number(m[3]), number(m[2]))
	} else if m := p.take(yearLast); m != nil {
		p.setDate(m[3], indexOf(months, m[2])+1, number(m[1]))
	}
	return ""
}

// takeNamedDate takes a date with a month's name, given which of the pattern's groups are which.
func (p *phrase) takeNamedDate(pattern *regexp.Regexp, monthGroup, dayGroup int) {
	m := pattern.FindStringSubmatch(p.rest)
	if m == nil {
		return
	}
	year := m[3]
	if year != "" && !p.timed && !p.nearYear(number(year)) {
		p.takeKeeping(pattern, " $3") // the 1930 of "5 Jan 1930" is a time
		year = ""
	} else {
		p.take(pattern)
	}
	p.setDate(year, indexOf(months, m[monthGroup])+1, number(m[dayGroup]))
}

func (p *phrase) takeDayAndMonth() { p.takeNamedDate(dayAndMonth, 2, 1) }

func (p *phrase) takeDate() {
	p.takeDayAndMonth()
	p.takeNamedDate(monthAndDay, 1, 2)
	if m := shortDate.FindStringSubmatch(p.rest); m != nil && (p.timed || m[2] != "." || number(m[1]) > 24 && number(m[3]) <= 12) {
		p.take(shortDate)
		day, month := number(m[1]), number(m[3])
		switch {
		case m[2] == ".": // whoever writes dots puts the day first
		case month > 12:
			day, month = month, day
		case day <= 12 && day != month && day*month != 0:
			p.fail(DayOrMonth)
		}
		p.setDate(m[4], month, day)
	}
	if year := number(loneYear.FindString(p.rest)); p.month != 0 && p.year == 0 && p.nearYear(year) {
		p.take(loneYear) // "2027 May 4" is not at 20:27
		p.year = year
	}
	if p.day != 0 {
		return
	}
	if nthWeekday.MatchString(p.rest) {
		p.fail(NoDay)
	}
	if m := p.take(dayOfMonth); m != nil {
		p.setDate("", -1, number(m[1]+m[2]))
	} else if m := weekdayAndDay.FindStringSubmatch(p.rest); m != nil && (p.timed || number(m[2]) > 24) {
		p.setDate("", -1, number(p.takeKeeping(weekdayAndDay, "$1 $3")[2]))
	}
	if p.day != 0 && p.take(nextMonth) != nil {
		next := zones.AddMonths(zones.Wall(p.now.In(p.old.Location())), 1)
		p.year, p.month = next.Year(), int(next.Month())
	}
}

// takeDaysLater takes the "2 days after" of "2 days after Friday".
func (p *phrase) takeDaysLater() {
	m := p.take(daysAfter)
	if m == nil {
		return
	}
	if p.daysLater = number(m[1]); m[2] == "" {
		p.daysLater *= 7
	}
}

// weekdayFallsOn reports whether the phrase's weekday is that of the next day with some number.
func (p *phrase) weekdayFallsOn(dayOfMonth int) bool {
	date, exists := (&phrase{day: dayOfMonth}).calendarDate(zones.Wall(p.now))
	return exists && p.day == 0 && int(date.Weekday()) == p.weekday
}

func (p *phrase) takeWeek() {
	for weeks, pattern := range weekPhrases {
		if p.weeksAhead < 0 && p.take(pattern) != nil {
			p.weeksAhead = weeks
		}
	}
}

func (p *phrase) takeDayWords() {
	if m := p.take(weekdayWord); m != nil {
		p.weekday, p.next = indexOf(weekdays, m[1]), p.take(nextWord) != nil
	}
	if m := p.take(dayWord); m != nil {
		p.ahead = indexOf(daysAhead, m[1])
	}
	switch m := p.take(inDays); {
	case m == nil:
	case unitOf(m[2]) == day || p.weekday < 0 || p.weeksAhead >= 0:
		p.ahead = max(p.ahead, 0) + number(m[1])*int(unitOf(m[2])/day) // "a week from tomorrow"
	case sinceMonday(p.weekday) < sinceMonday(int(p.now.Weekday())):
		p.fail(NoDay) // are the weeks counted from the last such day, or from the next?
	default:
		p.weeksAhead = number(m[1])
	}
}

func sinceMonday(weekday int) int { return (weekday + 6) % 7 }

// date returns the day that the phrase means, as its midnight in UTC.
func (p *phrase) date(now time.Time) (time.Time, error) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	date := today.AddDate(0, 0, max(p.ahead, 0))
	monday := today.AddDate(0, 0, 7*p.weeksAhead-sinceMonday(int(today.Weekday())))
	switch {
	case p.day != 0:
		var exists bool
		if date, exists = p.calendarDate(today); !exists {
			return date, refuse(NoSuchDate)
		}
	case p.weeksAhead >= 0:
		date = monday.AddDate(0, 0, sinceMonday(p.weekday))
	case p.ahead < 0:
		if p.next || p.passed(today, now) {
			date = date.AddDate(0, 0, 1)
		}
		for p.weekday >= 0 && int(date.Weekday()) != p.weekday {
			date = date.AddDate(0, 0, 1)
		}
	}
	if p.weekday >= 0 && int(date.Weekday()) != p.weekday || p.ahead >= 0 && !date.Equal(today.AddDate(0, 0, p.ahead)) ||
		p.weeksAhead >= 0 && (date.Before(monday) || date.Sub(monday) >= 7*day) {
		return date, refuse(TwoDays)
	}
	return date, nil
}

// calendarDate finds the year, and the month if that is left out too. A date of
// the past week is taken for a slip, and not for one nearly a year away.
func (p *phrase) calendarDate(today time.Time) (date time.Time, exists bool) {
	if p.month == 0 {
		for date = today; date.Sub(today) <= 62*day; date = date.AddDate(0, 0, 1) {
			if date.Day() == p.day {
				return date, true
			}
		}
		return date, false
	}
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
