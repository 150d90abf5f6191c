package when

import (
	"regexp"
	"strings"
	"time"

	"mastermind/bot/internal/zones"
)

// phrase is what a text says about a moment. Each part that is understood is
// taken out of rest, and in the end nothing but filler may be left.
type phrase struct {
	now  time.Time // in the server's zone
	old  Start     // the start that is being moved; for a new event, zero in the server's zone
	kept bool      // its day or its time stands in for what the text leaves out
	rest string
	err  error // the first fault

	zones      []zones.Meaning
	serverTime bool // one of them is named as the server's

	timed                bool
	hour, minute, second int
	shift                int  // minutes that words such as "quarter to" add
	halfKnown            bool // the time came with am or pm, or is noon or midnight

	year, month, day int // 0 where not given
	ahead            int // days from today, or -1
	weekday          int // or -1
	weeksAhead       int // calendar weeks from this one, or -1
	next             bool
	daysLater        int // than the day that the rest names
}

const (
	timeLike   = `(?:\d(?: ?(?:[ap]\.?m\.?|` + clockWords + `))?|` + noonWords + `|` + midnightWords + `)`
	rangeWords = `to|until|till?|bis|jusqua|hasta|ate`
)

var (
	filler       = regexp.MustCompile(anyOf(fillerWords) + `|[,.@/-]|(?:^| ):(?: |$)`)
	rangePattern = regexp.MustCompile(timeLike + `(?:(?: [a-z]{2,4})? ?[-~] ?| (?:` + rangeWords + `|a|as|au|` + andWords + `) (?:las? |as )?)(?:\d|` + noonWords + `|` + midnightWords + `)`)
	timeTrace    = regexp.MustCompile(`\d|` + anyOf(clockWords, noonWords, midnightWords))
	untilPattern = regexp.MustCompile(`\S (?:` + rangeWords + `) \S`)
	hoursAhead   = regexp.MustCompile(`\b(?:` + inWords + `) \d+ ?(?:` + units[time.Hour] + `|` + units[time.Minute] + `)(?:\b|\d)`)

	// explanations give the cause where certain words are left over.
	explanations = []struct {
		cause   Cause
		pattern *regexp.Regexp
	}{
		{Repeats, regexp.MustCompile(anyOf(`every|each|daily|weekly|[a-z]{3,6}days|jede[nr]?|taglich|[a-z]+tags|mittwochs|chaque|tous|cada|tod[oa]s?`))},
		{Past, regexp.MustCompile(anyOf(`yesterday|last|ago|(?:vor)?gestern|letzte[nr]?|hier|derniere?|il y|ayer|pasad[oa]|hace|ontem|passad[oa]|atras`))},
		{OwnZone, regexp.MustCompile(anyOf(`my time|local|locale|ortszeit|meiner zeit|chez moi|meu horario`))},
		{NoDay, regexp.MustCompile(anyOf(`week-?end|wochenende|fi[nm] de semana|finde|month|monat|mois|mes`))},
		{TwoTimes, regexp.MustCompile(`\d(?::\d\d| ?(?:[ap]m|uhr|h)\b|h\d\d)|` + anyOf(noonWords, midnightWords))},
		{TwoDays, regexp.MustCompile(dayWord.String() + `|` + weekdayWord.String() + `|\d{4}-\d|\d ` + monthName + `\b`)},
	}
)

// readPhrase reads a plain text. The order of its steps keeps each from taking another's digits.
func (p *phrase) readPhrase(text string) error {
	text = simplify(withDigits(simplify(text, momentIdioms)), dateIdioms)
	if hoursAhead.MatchString(text) {
		return refuse(DelayAndMore)
	}
	if p.rest = text + " "; p.moves() {
		p.rest = unchanged.ReplaceAllString(p.rest, " ")
	}
	iso := p.takeFullDate()
	undated := p.rest
	p.takeOffset(iso)
	p.takeDaysLater()
	p.takeShift()
	p.takeZoneNames()
	p.takeWeek()
	p.takeNamedHour()
	part := p.take(partOfDay)
	if !p.timed {
		p.takeClock()
	}
	p.takeDate()
	p.takeDayWords()
	if !p.timed {
		p.takeBareClock(part != nil)
	}
	p.keepDay()
	if part != nil && p.timed {
		p.applyPartOfDay(part)
	}
	p.nearestMidnight()
	understood := p.timed || p.dated() || part != nil || p.weeksAhead >= 0 || p.err != nil
	left := strings.Join(strings.Fields(filler.ReplaceAllString(p.rest, " ")), " ")
	// What is left of "9-11am" is a number, and "friday 9-11" looks like a date with no time.
	secondTime := timeTrace.MatchString(left) || !p.timed && left == "" && p.year == 0
	switch {
	case secondTime && rangePattern.MatchString(undated), understood && untilPattern.MatchString(undated) && left != "":
		return refuse(Range)
	case left != "":
		return p.explain(left, understood)
	case !understood:
		return refuse(Unreadable)
	case p.weeksAhead >= 0 && p.weekday < 0 && p.day == 0, p.daysLater > 0 && !p.dated():
		p.fail(NoDay)
	case !p.timed && p.moves() && part == nil && p.shift == 0:
		p.keepTime()
	case !p.timed:
		p.fail(NoTime)
	}
	return p.err
}

// explain says why some words were left over.
func (p *phrase) explain(left string, understood bool) error {
	for _, e := range explanations {
		if e.pattern.MatchString(p.rest) {
			return refuse(e.cause)
		}
	}
	if !understood {
		return refuse(Unreadable)
	}
	return refuse(UnknownWord, left)
}

// take removes a pattern's first match from the text, and returns its groups.
func (p *phrase) take(pattern *regexp.Regexp) []string { return p.takeKeeping(pattern, " ") }

// takeKeeping is take, but leaves the groups that a template such as "$1" names.
func (p *phrase) takeKeeping(pattern *regexp.Regexp, kept string) []string {
	groups := pattern.FindStringSubmatch(p.rest)
	if groups != nil {
		at := pattern.FindStringSubmatchIndex(p.rest)
		p.rest = p.rest[:at[0]] + string(pattern.ExpandString(nil, kept, p.rest, at)) + p.rest[at[1]:]
	}
	return groups
}

func (p *phrase) fail(cause Cause, detail ...string) {
	if p.err == nil {
		p.err = refuse(cause, detail...)
	}
}
