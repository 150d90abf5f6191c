package when

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"mastermind/bot/internal/zones"
)

var (
	delayPattern = regexp.MustCompile(`^(?:(?:` + inWords + `|within|after|innerhalb(?: von)?) |\+ ?)(.+)$|^(.+) (?:` + laterWords + `)$`)
	agoPattern   = regexp.MustCompile(`^(?:vor|il y a|hace|ha|faz) (.+)$|^(.+) (?:ago|atras)$`)
	// hoursPattern is a time of day in some languages, and a length of time in all.
	hoursPattern = regexp.MustCompile(`^(\d\d?)(?:([.:])(\d\d))? ?(?:` + hourWords + `)(?: ?(\d\d)(min)?| (?:et|y|e) (?:demie|quart|media|cuarto|meia))?$`)
	// lateHours is a wait in English, and a time of day in Mexico or Brazil.
	lateHours = regexp.MustCompile(`^(?:1[3-9]|2[0-3]) ?(?:hrs?|h ?\d\dm)$`)
	// afterClock is "some time after 20:30" as much as it is a wait.
	afterClock = regexp.MustCompile(`^after (?:(?:\d\d?[:h]\d\d|[012]\d[0-5]\d) ?(?:hrs?|hours|h)?|(?:1[3-9]|2[0-3]) ?h)$`)
	// militaryPattern is a time of day, though it could be read as very many hours.
	militaryPattern = regexp.MustCompile(`^(?:[012]\d|\d\d?:)[0-5]\d ?(?:` + clockWords + `)$`)
	monthsAhead     = regexp.MustCompile(`^(.*\b(?:` + inWords + `|within|after) |\+ ?|)(\d\d?|an?|um) ?(?:(` + monthWords + `)|` + yearWords + `)\b(.*)$`)
	countsDays      = regexp.MustCompile(`[\d ](?:` + units[day] + `|` + units[7*day] + `)\b`)
	// moreThanMonths follows months in a sum, such as "and a half".
	moreThanMonths = regexp.MustCompile(`^,? (?:` + andWords + `|\d+ ?(?:` + units[day] + `|` + units[7*day] + `|` + monthWords + `))\b`)
)

// monthsAsDays rewrites "in a month" as the days until the same date, or until the end of a month that lacks it.
// A bare "Mo" is Monday.
func monthsAsDays(text string, now time.Time) string {
	m := monthsAhead.FindStringSubmatch(withDigits(text))
	if m == nil || m[1]+m[4] == "" || m[1] == "" && m[3] == "mo" || moreThanMonths.MatchString(m[4]) {
		return text
	}
	months := number(m[2])
	if among(oneWords, m[2]) {
		months = 1
	}
	if m[3] == "" {
		months *= 12
	}
	wall := zones.Wall(now)
	return fmt.Sprintf("%s%d days%s", m[1], zones.AddMonths(wall, months).Sub(wall)/day, m[4])
}

// after returns the start that follows a wait. Whole days keep the time of day, which in an edit is the event's.
func (p *phrase) after(delay time.Duration, text string) Start {
	start := p.at(p.now)
	if delay%day != 0 || !countsDays.MatchString(text) {
		return p.at(p.now.Add(delay))
	}
	if start.Wall = start.Wall.Add(delay); p.moves() {
		start.Wall = start.Wall.Truncate(day).Add(p.old.Wall.Sub(p.old.Wall.Truncate(day)))
	}
	start.Time = zones.At(start.Wall, start.Location())
	return start
}

// readDelay reads "in 2h" or "90 minutes", and leaves other texts to readPhrase.
func readDelay(text string) (delay time.Duration, isDelay bool, err error) {
	if afterClock.MatchString(text) || lateHours.MatchString(text) {
		return 0, true, refuse(TimeOrDelay)
	}
	if m := delayPattern.FindStringSubmatch(text); m != nil {
		delay, err = Duration(m[1] + m[2])
		refusal, _ := errors.AsType[Refusal](err)
		hasDays := inDays.MatchString(withDigits(simplify(text, momentIdioms))) // "in 2 days 18:00"
		return delay, err == nil || !hasDays && slices.Contains([]Cause{NoUnit, Months, Separator, TooLong, Range}, refusal.Cause), err
	}
	if m := agoPattern.FindStringSubmatch(text); m != nil {
		if _, err := Duration(m[1] + m[2]); err == nil {
			return 0, true, refuse(Past)
		}
	}
	first, _, _ := strings.Cut(text, " ")
	if m := hoursPattern.FindStringSubmatch(withDigits(text)); m != nil && number(m[1]) < 24 && !among(oneWords, first) {
		hour, hasMinutes := number(m[1]), m[3] != "" && (m[2] == ":" || !among("25|50|75", m[3])) || m[4] != "" && m[5] == ""
		if hour >= 1 && hour <= 12 && !hasMinutes && m[1][0] != '0' {
			return 0, true, refuse(TimeOrDelay) // in two hours, or at two?
		}
		return 0, false, nil
	}
	delay, err = Duration(text)
	return delay, err == nil && !militaryPattern.MatchString(text) && strings.Count(text, ":") < 2 && !namedHour.MatchString(text), nil
}
