package when

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/zones"
)

var (
	// stampPattern is Discord's timestamp, or the Unix time that it holds.
	stampPattern = regexp.MustCompile(`<t:(\d{1,11})(?::[a-z])?>|^(\d{10})$`)
	delayPattern = regexp.MustCompile(`^(?:(?:` + inWords + `) (?:about |etwa |environ |un[oa]s |uns |umas )?|\+ ?)(.+)$|^(.+) (?:from now|later|spater)$`)
	agoPattern   = regexp.MustCompile(`^(?:vor|il y a|hace|ha|faz) (.+)$|^(.+) (?:ago|atras)$`)
	// hoursPattern is a time of day in some languages, and a length of time in all.
	hoursPattern = regexp.MustCompile(`^(\d\d?)(?:([.:])(\d\d))? ?(?:` + hourWords + `)(?: ?(\d\d)(min)?| (?:et|y|e) (?:demie|quart|media|cuarto|meia))?$`)
	// militaryPattern is a time of day, though it could be read as very many hours.
	militaryPattern = regexp.MustCompile(`^(?:[012]\d|\d\d?:)[0-5]\d ?(?:` + clockWords + `)$`)
)

// Moment reads a start, such as "18:00", "next fri at 8pm CET", "5 Jan 18:00" or
// "in 2h". It is read on the clocks of a zone unless it names another, and is
// returned in the one that it was read in. Where the day or year is left out, it
// is the next that fits. It is never before now.
func Moment(typed string, now time.Time, zone *time.Location) (time.Time, error) {
	moment, err := read(plain(typed), now.In(zone))
	switch {
	case err != nil:
		return time.Time{}, err
	case moment.Before(now.Truncate(time.Minute)):
		return time.Time{}, refuse(Past)
	case moment.Before(now):
		return now.In(moment.Location()), nil // "18:00", sent some seconds after it
	}
	return moment, nil
}

func read(text string, now time.Time) (time.Time, error) {
	if among(nowWords, strings.TrimSuffix(text, ".")) {
		return now, nil
	}
	if strings.Contains(text, "<t:") || stampPattern.MatchString(text) {
		return readStamp(text, now.Location())
	}
	if delay, isDelay, err := readDelay(text); isDelay {
		return now.Add(delay), err
	}
	p, err := readPhrase(text, now)
	if err != nil {
		return time.Time{}, err
	}
	if p.zones == nil {
		return p.in(now.Location())
	}
	moment, err := p.inNamed(p.zones[0])
	for _, zone := range p.zones[1:] {
		if other, otherErr := p.inNamed(zone); err == nil && (otherErr != nil || !other.Equal(moment)) {
			err = refuse(TwoZones)
		}
	}
	return moment, err
}

// readStamp takes the same timestamp twice too, as people paste it for a date and a time.
func readStamp(text string, zone *time.Location) (time.Time, error) {
	stamps := stampPattern.FindAllStringSubmatch(text, -1)
	left := strings.TrimSpace(filler.ReplaceAllString(stampPattern.ReplaceAllString(text, " "), " "))
	switch {
	case strings.Contains(left, "<t:") || stamps == nil:
		return time.Time{}, refuse(BadTimestamp)
	case slices.ContainsFunc(stamps, func(m []string) bool { return m[1] != stamps[0][1] }):
		return time.Time{}, refuse(TwoTimes)
	case left != "":
		return time.Time{}, refuse(UnknownWord, left)
	}
	seconds, _ := strconv.ParseInt(stamps[0][1]+stamps[0][2], 10, 64) // eleven digits always fit
	return time.Unix(seconds, 0).In(zone), nil
}

// readDelay reads "in 2h" or "90 minutes", and leaves other texts to readPhrase.
func readDelay(text string) (delay time.Duration, isDelay bool, err error) {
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

// inNamed returns the moment in a zone that the text names.
func (p *phrase) inNamed(name zones.Meaning) (time.Time, error) {
	moment, err := p.in(cmp.Or(name.Season, name.Zone))
	if err != nil || name.Season == nil {
		return moment, err
	}
	named, actual := zones.OffsetAt(moment), zones.OffsetAt(moment.In(name.Zone))
	switch {
	case named == actual:
		return moment.In(name.Zone), nil
	case name.AtHome: // New Yorkers write EST all year, and mean their own clocks
		return p.in(name.Zone)
	}
	return time.Time{}, refuse(WrongSeason, actual, named)
}

// in returns the moment on a zone's clocks.
func (p *phrase) in(zone *time.Location) (time.Time, error) {
	date, err := p.date(p.now.In(zone))
	if err != nil {
		return time.Time{}, err
	}
	switch moments := p.on(date, zone); {
	case len(moments) == 1:
		return moments[0], nil
	case !date.Add(2 * day).After(p.now):
		return time.Time{}, refuse(Past)
	case len(moments) == 0:
		return time.Time{}, refuse(Skipped)
	default:
		return time.Time{}, refuse(Doubled, zones.OffsetAt(moments[0]), zones.OffsetAt(moments[1]))
	}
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
	wall := time.Date(date.Year(), date.Month(), date.Day(), p.hour, p.minute+p.shift, p.second, 0, time.UTC)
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
