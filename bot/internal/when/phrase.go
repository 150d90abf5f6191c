package when

import (
	"regexp"
	"strings"
	"time"
)

// phrase is what a text says about a moment. Each part that is understood is
// taken out of rest, and in the end nothing but filler may be left.
type phrase struct {
	rest string
	err  error

	zone *time.Location // of an explicit offset

	timed                bool
	hour, minute, second int

	year, month, day int // 0 where not given
	ahead            int // days from today, or -1
	weekday          int // or -1
	next             bool
}

const (
	ordinal = `(\d{1,2})(?:st|nd|rd|th|er|o)?`
	offset  = `([+-]) ?(\d{1,2})(?::?(\d\d))?`
)

var (
	isoDate     = regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t|\b)`)
	dottedDate  = regexp.MustCompile(`\b(\d\d?)\.(\d\d?)\.(\d{4}\b|\d\d |)`)
	shortDate   = regexp.MustCompile(`\b(\d\d?)([-/.])(\d\d?)(?:[-/](\d{4}|\d\d))?\b`)
	monthName   = `(` + strings.Join(months, "|") + `)`
	dayAndMonth = regexp.MustCompile(`\b` + ordinal + `[.-]? ?(?:of |de )?` + monthName + `\b(?:[ .,-]+(?:de )?(\d{4})\b)?`)
	monthAndDay = regexp.MustCompile(`\b` + monthName + `\.? ?(?:the )?` + ordinal + `\b(?:[ ,]+(\d{4})\b)?`)
	inDays      = regexp.MustCompile(`\b(?:` + inWords + `) (\d{1,3}) ?(` + units[day] + `|` + units[7*day] + `)\b`)
	dayWord     = regexp.MustCompile(anyOf(daysAhead[2], daysAhead[1], daysAhead[0]))
	weekdayWord = regexp.MustCompile(anyOf(weekdays...))
	nextWord    = regexp.MustCompile(anyOf(nextWords))

	namedOffset = regexp.MustCompile(`(?:utc|gmt) ?(?:` + offset + `)?\b|z $`)
	bareOffset  = regexp.MustCompile(offset + ` $`)
	// Without an ISO date, a minus is an offset's only after a space: 9:00-11:00 is a range.
	safeOffset = regexp.MustCompile(`(?:\+ ?| -)\d{1,2}(?::?\d\d)? $`)

	germanAm   = regexp.MustCompile(`\bam ([a-z]+tag|mittwoch|\d\d?\.)`)
	partOfDay  = regexp.MustCompile(anyOf(morningWords) + `|` + anyOf(eveningWords) + `|` + anyOf(nightWords))
	namedHour  = regexp.MustCompile(`(?:\b12(?::00)? )?(?:` + anyOf(noonWords) + `|` + anyOf(midnightWords) + `)`)
	twelveHour = regexp.MustCompile(`\b(\d\d?)(?:[:.](\d\d)(?::(\d\d))?)? ?([ap])\.? ?m\b`)
	colonClock = regexp.MustCompile(`\b(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?: ?(?:uhr|` + hourWords + `))?\b`)
	wordClock  = regexp.MustCompile(`\b(\d\d?)(?:\.(\d\d))? ?(?:uhr|` + hourWords + `)(?: ?(\d\d) |(\d\d)(?:min)?\b|\b)`)
	bareClock  = regexp.MustCompile(`\b(\d\d?)(?:\.(\d\d))?(?: ?oclock)?\b`)
	filler     = regexp.MustCompile(anyOf(fillerWords) + `|[ ,.@-]`)
)

func readPhrase(text string) (phrase, error) {
	p := phrase{rest: germanAm.ReplaceAllString(text, "$1") + " ", ahead: -1, weekday: -1}
	iso := p.take(isoDate)
	if iso != nil {
		p.setDate(iso[1], number(iso[2]), number(iso[3]))
	} else if m := p.take(dottedDate); m != nil {
		p.setDate(strings.TrimSpace(m[3]), number(m[2]), number(m[1]))
	}
	p.takeOffset(iso != nil)
	part := p.take(partOfDay)
	p.takeClock()
	p.takeDate()
	p.takeDayWords()
	if !p.timed {
		p.takeBareClock(part != nil)
	}
	if part != nil {
		p.applyPartOfDay(part)
	}
	switch {
	case text == "", filler.ReplaceAllString(p.rest, "") != "", !p.timed && !p.dated() && p.err == nil:
		return p, ErrUnreadable
	case !p.timed:
		p.fail(ErrAmbiguous) // a day, but when?
	}
	return p, p.err
}

// take removes a pattern's first match from the text, and returns its groups.
func (p *phrase) take(pattern *regexp.Regexp) []string {
	groups := pattern.FindStringSubmatch(p.rest)
	if groups != nil {
		at := pattern.FindStringIndex(p.rest)
		p.rest = p.rest[:at[0]] + " " + p.rest[at[1]:]
	}
	return groups
}

func (p *phrase) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *phrase) dated() bool { return p.day != 0 || p.ahead >= 0 || p.weekday >= 0 }

func (p *phrase) takeOffset(iso bool) {
	m := p.take(namedOffset)
	if m == nil && (iso || safeOffset.MatchString(p.rest)) {
		m = p.take(bareOffset)
	}
	if m == nil {
		return
	}
	hours, minutes := number(m[2]), number(m[3])
	if hours > 14 || minutes > 59 {
		p.fail(ErrUnreadable)
	}
	seconds := hours*3600 + minutes*60
	if m[1] == "-" {
		seconds = -seconds
	}
	p.zone = time.FixedZone("", seconds)
}

func (p *phrase) setClock(hour, minute, second int) {
	if minute > 59 || second > 59 || hour*3600+minute*60+second > 24*3600 {
		p.fail(ErrUnreadable)
	}
	p.timed, p.hour, p.minute, p.second = true, hour, minute, second
}

func (p *phrase) takeClock() {
	if m := p.take(namedHour); m != nil {
		if m[1] != "" {
			p.setClock(12, 0, 0)
		} else {
			p.setClock(24, 0, 0) // "Friday at midnight" ends Friday
		}
	} else if m := p.take(twelveHour); m != nil {
		hour := number(m[1])
		if hour > 23 || hour > 12 && m[4] == "a" || hour == 0 && m[4] == "p" {
			p.fail(ErrUnreadable)
		}
		if hour %= 12; m[4] == "p" {
			hour += 12
		}
		p.setClock(hour, number(m[2]), number(m[3]))
	} else if m := p.take(colonClock); m != nil {
		p.setClock(number(m[1]), number(m[2]), number(m[3]))
	} else if wordClock.MatchString(p.rest) {
		p.takeDayAndMonth() // or the 15 of "18h 15 janvier" would be minutes
		if m := p.take(wordClock); m != nil {
			p.setClock(number(m[1]), number(m[2]+m[3]+m[4]), 0)
		}
	}
}

// takeBareClock reads "18" or "18.30", where the rest of the text makes a time of it.
func (p *phrase) takeBareClock(partOfDay bool) {
	m := p.take(bareClock)
	if m == nil {
		return
	}
	hour, minute := number(m[1]), number(m[2])
	switch said := p.dated() || strings.TrimSpace(p.rest) != ""; {
	case partOfDay:
	case m[2] == "" && (hour <= 12 || !said), !said && minute >= 1 && minute <= 12:
		p.fail(ErrAmbiguous) // 6 has two times a day, and 18 or 18.05 may be a date
	}
	p.setClock(hour, minute, 0)
}

func (p *phrase) applyPartOfDay(part []string) {
	switch morning, night := part[1] != "", part[3] != ""; {
	case !p.timed, morning && p.hour > 12, night && (p.hour < 6 || p.hour == 12):
		p.fail(ErrAmbiguous)
	case !morning && p.hour < 12:
		p.hour += 12
	}
	if part[0] == "tonight" && !p.dated() {
		p.ahead = 0
	}
}

func (p *phrase) setDate(year string, month, day int) {
	if p.year = number(year); len(year) == 2 {
		p.year += 2000
	}
	if p.day != 0 || month < 1 || month > 12 || day < 1 || year != "" && p.year == 0 {
		p.fail(ErrUnreadable)
	}
	p.month, p.day = month, day
}

func (p *phrase) takeDayAndMonth() {
	if m := p.take(dayAndMonth); m != nil {
		p.setDate(m[3], indexOf(months, m[2])+1, number(m[1]))
	}
}

func (p *phrase) takeDate() {
	p.takeDayAndMonth()
	if m := p.take(monthAndDay); m != nil {
		p.setDate(m[3], indexOf(months, m[1])+1, number(m[2]))
	} else if m := shortDate.FindStringSubmatch(p.rest); m != nil && (p.timed || m[2] != ".") {
		p.take(shortDate)
		day, month := number(m[1]), number(m[3])
		switch {
		case m[2] == ".": // whoever writes dots puts the day first
		case month > 12:
			day, month = month, day
		case day <= 12 && day != month:
			p.fail(ErrAmbiguous)
		}
		p.setDate(m[4], month, day)
	}
}

func (p *phrase) takeDayWords() {
	if m := p.take(inDays); m != nil {
		p.ahead = number(m[1]) * int(unitOf(m[2])/day)
	} else if m := p.take(dayWord); m != nil {
		p.ahead = indexOf(daysAhead, m[1])
	}
	if m := p.take(weekdayWord); m != nil {
		p.weekday, p.next = indexOf(weekdays, m[1]), p.take(nextWord) != nil
	}
}
