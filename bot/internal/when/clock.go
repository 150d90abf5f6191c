package when

import (
	"regexp"
	"strings"
)

const (
	hourPattern = `(\d\d?|` + noonWords + `|` + midnightWords + `)`
	minutesWord = `(?: ?(?:min|mins|minutes?|minuten|minutos?))`
	amOrPM      = `(?: ?([ap])\.? ?m|([ap]))\b`
)

var (
	// "quarter past 8", "10 vor 8", "15 para as 8". A bare "9 to 11" is a range.
	minutesFirst = regexp.MustCompile(`\b(?:(?:a |1 )?(half|quarter|viertel|cuarto)|(\d\d?)(` + minutesWord + `)?) (past|after|nach|to|before|vor|(?:para|pra)(?: las?| as?| o)?|pras) (halb )?` + hourPattern)
	halfFirst    = regexp.MustCompile(`\b(half|halb|dreiviertel|viertel) (\d\d?)\b`)
	// "8 y media", "20h moins le quart", "8 e 15".
	minutesLast = regexp.MustCompile(`(\b` + hourPattern + `(?: ?(?:` + hourWords + `))?) (et|y|e|moins|menos) (?:le )?(?:(demie?|media|meia|quart|cuarto)|(\d\d?)` + minutesWord + `?) `)
	// twoItems finds an "and" that joins two times or two dates, and not an hour and its minutes.
	twoItems = regexp.MustCompile(`\bentre\b| (?:et|y|e) \d\d? (?:de )?(?:` + hourWords + `|` + strings.Join(months, "|") + `)\b`)

	partOfDay  = regexp.MustCompile(anyOf(morningWords) + `|` + anyOf(eveningWords) + `|` + anyOf(nightWords))
	namedHour  = regexp.MustCompile(anyOf(noonWords) + `|` + anyOf(midnightWords))
	twelveNoon = regexp.MustCompile(`(^|[^\d/.-])12(?::00)?(?: ?(?:uhr|oclock|[ap]m))? (?:del? (?:la )?)?(` + noonWords + `|` + midnightWords + `)\b`)
	afterNoon  = regexp.MustCompile(`\b((?:12|1|2|3)(?::\d\d)?(?: uhr)?) +(?:mittags|del mediodia)\b`)
	monthFirst = regexp.MustCompile(`\b` + monthName + `\.? (?:12 (?:` + noonWords + `|` + midnightWords + `)|\d\d? \d\d ?[ap])`)

	spacedClock  = regexp.MustCompile(`(^|[a-z,] )(\d\d?) ([0-5]\d) ?([ap]\.?m\b)`)
	shortMinutes = regexp.MustCompile(`\d[.:]\d ?[ap]m\b`) // the 11 of "11.1pm" is no day
	twelveHour   = regexp.MustCompile(`\b(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d))?)?` + amOrPM)
	colonClock   = regexp.MustCompile(`\b(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?: ?(?:` + clockWords + `))?\b`)
	wordClock    = regexp.MustCompile(`\b(\d\d?)(?:[.,]?(\d\d))? ?(?:` + clockWords + `)(?: ?(\d\d) |(\d\d)(?:min|mn|m)?\b|\b)`)
	compact      = regexp.MustCompile(`\b(\d\d?)(\d\d)(\d\d)?\b`)
	bareClock    = regexp.MustCompile(`\b(\d\d?)(?:[. ](\d\d))?(?: ?oclock)?\b`)
)

// takeShift takes words such as "quarter to", and leaves the hour that they count from.
func (p *phrase) takeShift() {
	fraction := func(word, digits string) int {
		switch {
		case digits != "":
			if number(digits) > 59 {
				p.fail(NoSuchTime)
			}
			return number(digits)
		case among("quarter|viertel|quart|cuarto", word):
			return 15
		}
		return 30
	}
	if m := minutesFirst.FindStringSubmatch(p.rest); m != nil && (m[4] != "to" || m[1]+m[3] != "") {
		p.takeKeeping(minutesFirst, "$6")
		if p.shift = fraction(m[1], m[2]); !among("past|after|nach", m[4]) {
			p.shift = -p.shift
		}
		if m[5] != "" {
			p.shift -= 30
		}
	} else if m := p.takeKeeping(halfFirst, "$2"); m != nil {
		// The British half 8 is 8:30, but the German halb 8 is 7:30.
		p.shift = map[string]int{"half": 30, "halb": -30, "dreiviertel": -15, "viertel": -45}[m[1]]
	} else if m := minutesLast.FindStringSubmatch(p.rest); m != nil && !twoItems.MatchString(p.rest) {
		p.takeKeeping(minutesLast, "$1 ")
		if p.shift = fraction(m[4], m[5]); among("moins|menos", m[3]) {
			p.shift = -p.shift
		}
	}
}

func (p *phrase) setClock(hour, minute, second int) {
	if minute > 59 || second > 59 || hour*3600+minute*60+second > 24*3600 {
		p.fail(NoSuchTime)
	}
	p.timed, p.hour, p.minute, p.second = true, hour, minute, second
}

// dayBeforeClock reports a day that could be taken for an hour, as in "Jan 12 noon" or "Jan 5 10 pm".
func (p *phrase) dayBeforeClock() bool {
	return monthFirst.MatchString(p.rest) && !dayAndMonth.MatchString(p.rest)
}

func (p *phrase) takeNamedHour() {
	if !p.dayBeforeClock() {
		p.rest = afterNoon.ReplaceAllString(twelveNoon.ReplaceAllString(p.rest, "$1$2"), "$1 afternoon")
	}
	if m := p.take(namedHour); m != nil {
		p.setClock(12, 0, 0)
		if p.halfKnown = true; m[2] != "" {
			p.hour = 24 // "Friday at midnight" ends Friday
		}
	}
}

func (p *phrase) takeClock() {
	if !p.dayBeforeClock() {
		p.rest = spacedClock.ReplaceAllString(p.rest, "$1$2:$3$4")
	}
	if shortMinutes.MatchString(p.rest) {
		p.fail(NoSuchTime)
	}
	if m := p.take(twelveHour); m != nil {
		hour, pm := number(m[1]), m[4]+m[5] == "p"
		if hour > 23 || hour > 12 && !pm || hour == 0 && pm {
			p.fail(NoSuchTime)
		}
		if hour %= 12; pm {
			hour += 12
		}
		p.setClock(hour, number(m[2]), number(m[3]))
		p.halfKnown = true
	} else if m := p.take(colonClock); m != nil {
		p.setClock(number(m[1]), number(m[2]), number(m[3]))
	} else if wordClock.MatchString(p.rest) {
		p.takeDayAndMonth() // or the 15 of "18h 15 janvier" would be minutes
		if m := p.take(wordClock); m != nil {
			p.setClock(number(m[1]), number(m[2]+m[3]+m[4]), 0)
		}
	}
}

// takeBareClock reads "18", "18.30" or "1830", where the rest of the text makes a time of it.
func (p *phrase) takeBareClock(partOfDay bool) {
	alone := func() bool { return !p.dated() && p.zones == nil && p.shift == 0 && strings.TrimSpace(p.rest) == "" }
	if m := p.take(compact); m != nil {
		if p.nearYear(number(m[0])) && alone() || len(m[0]) == 5 {
			p.fail(TimeOrDate)
		}
		p.setClock(number(m[1]), number(m[2]), number(m[3]))
		return
	}
	m := p.take(bareClock)
	if m == nil {
		return
	}
	hour, minute := number(m[1]), number(m[2])
	switch {
	case partOfDay:
	case p.moves() && m[2] == "" && p.weekdayFallsOn(hour):
		p.fail(TimeOrDate) // "samedi 16"
	case (m[2] == "" || strings.Contains(m[0], m[1]+" ")) && hour <= 12 && m[1][0] != '0':
		p.fail(AMOrPM)
	case alone() && minute <= 12 && (m[2] == "" || minute >= 1):
		p.fail(TimeOrDate) // 18 or 18.05
	}
	p.setClock(hour, minute, 0)
}

func (p *phrase) applyPartOfDay(part []string) {
	morning, night := part[1] != "", part[3] != ""
	switch {
	case night && (p.hour < dawn || p.hour == 12 && !p.halfKnown):
		p.hour %= 12
		if p.ahead == 0 && p.now.Hour() >= dawn || p.dated() && p.hour == 0 && p.minute == 0 {
			p.hour += 24 // the night that the day begins
		} else if p.dated() && p.ahead != 0 {
			p.fail(WhichNight)
		}
	case morning && p.hour == 12 && !p.halfKnown:
		p.fail(AMOrPM)
	case morning && p.hour > 12, !morning && p.hour < 12 && p.halfKnown:
		p.fail(TwoTimes)
	case !morning && p.hour < 12:
		p.hour += 12
	}
}
