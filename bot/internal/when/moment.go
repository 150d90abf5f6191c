package when

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/zones"
)

// stampPattern is Discord's timestamp, or the Unix time that it holds.
var stampPattern = regexp.MustCompile(`<t:(\d{1,11})(?::[a-z])?>|^(\d{10})$`)

// Start is a moment in the zone that it was read in.
type Start struct {
	time.Time
	Wall  time.Time // as it was asked for, even if the clocks skip it
	Named bool      // the zone was named, and is not just the server's
}

// Moment reads a start, such as "18:00", "next fri at 8pm CET", "5 Jan 18:00" or
// "in 2h". It is read on the server's clocks unless it names another zone. Where
// the day or year is left out, it is the next that fits. It is never before now.
func Moment(typed string, now time.Time, server *time.Location) (Start, error) {
	return Move(Start{Time: time.Time{}.In(server)}, typed, now, server)
}

func (p *phrase) start(typed string) (Start, error) {
	start, err := p.read(simplify(plain(typed), delayIdioms))
	switch past := start.Before(p.now.Truncate(time.Minute)); {
	case err != nil:
		return Start{}, err
	case past && p.kept:
		return Start{}, refuse(PastAsKept)
	case past:
		return Start{}, refuse(Past)
	case start.Before(p.now):
		start.Time = p.now.In(start.Location()) // "18:00", sent some seconds after it
	}
	return start, nil
}

func (p *phrase) read(text string) (Start, error) {
	if among(nowWords, strings.TrimSuffix(text, ".")) {
		return p.at(p.now), nil
	}
	if strings.Contains(text, "<t:") || stampPattern.MatchString(text) {
		moment, err := readStamp(text)
		return p.at(moment), err
	}
	if rest, back := strings.CutPrefix(text, "-"); back && !strings.Contains(rest, ":") { // or "-2h" would be two o'clock
		if by, err := Duration(rest); err == nil {
			return p.at(p.old.Add(-by)), nil
		}
	}
	p.countFromStart(text)
	text = monthsAsDays(text, p.now.In(p.old.Location()))
	if delay, isDelay, err := readDelay(text); isDelay {
		return p.after(delay, text), err
	}
	if err := p.readPhrase(text); err != nil {
		return Start{}, err
	}
	if p.zones == nil {
		start, err := p.in(p.old.Location())
		start.Named = p.old.Named
		return start, err
	}
	start, err := p.inNamed(p.zones[0])
	// An offset is taken first, so "CET (UTC+1)" ends up in the place, which knows its summer time.
	for _, name := range p.zones[1:] {
		there := start.In(name.Zone)
		if err == nil && zones.OffsetAt(there) != zones.OffsetAt(start.Time) {
			err = refuse(TwoZones)
		}
		start.Time = there
	}
	start.Named = !p.serverTime
	return start, err
}

// at returns a start that was given with no wall time.
func (p *phrase) at(moment time.Time) Start {
	moment = moment.In(p.old.Location())
	return Start{moment, zones.Wall(moment), p.old.Named}
}

// readStamp takes the same timestamp twice too, as people paste it for a date and a time.
func readStamp(text string) (time.Time, error) {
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
	return time.Unix(seconds, 0), nil
}

// inNamed returns the start in a zone that the text names.
func (p *phrase) inNamed(name zones.Meaning) (Start, error) {
	if name.Season == nil || !p.timed { // a time that is kept belongs to no season
		return p.in(name.Zone)
	}
	start, err := p.in(name.Season)
	if err != nil {
		return start, err
	}
	named, actual := zones.OffsetAt(start.Time), zones.OffsetAt(start.In(name.Zone))
	switch {
	case named == actual:
		start.Time = start.In(name.Zone)
		return start, nil
	case name.AtHome: // New Yorkers write EST all year, and mean their own clocks
		return p.in(name.Zone)
	}
	return Start{}, refuse(WrongSeason, actual, named)
}

// in returns the start on a zone's clocks.
func (p *phrase) in(zone *time.Location) (Start, error) {
	date, err := p.date(p.now.In(zone))
	if err != nil {
		return Start{}, err
	}
	wall := p.on(date.AddDate(0, 0, p.daysLater))
	first, last := zones.Span(wall, zone)
	if p.timed && !first.Equal(last) && last.After(p.now) {
		return Start{}, refuse(Doubled, zones.OffsetAt(first), zones.OffsetAt(last))
	}
	return Start{Time: first, Wall: wall}, nil
}

// passed reports whether the phrase's time of day will not come again today.
func (p *phrase) passed(today, now time.Time) bool {
	_, last := zones.Span(p.on(today), now.Location())
	return last.Before(now.Truncate(time.Minute))
}

// on returns the phrase's time of day on a date, as a wall time.
func (p *phrase) on(date time.Time) time.Time {
	return time.Date(date.Year(), date.Month(), date.Day(), p.hour, p.minute+p.shift, p.second, 0, time.UTC)
}
