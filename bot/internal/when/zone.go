package when

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"mastermind/bot/internal/zones"
)

const (
	mostZoneWords = 6
	// notZones are names of zones that more likely mean something else beside a time.
	notZones = "christmas|easter|wake|midway|reunion|center|general|east|north|south|us|tu|bot|universal|salvador"
)

var (
	namedOffset = regexp.MustCompile(`(?:utc|gmt) ?([+-] ?\d\d?(?:[:.h]?\d\d|[.,]5)?h?)(?: |$|,)`)
	rangeInUTC  = regexp.MustCompile(`\d ?(?:utc|gmt)(?: - 1\d:| ?- ?(?:1[3-9]|2\d):)`)
	lastOffset  = regexp.MustCompile(`( ?)([+-])( ?)(\d\d?)(:?)(\d\d)? $`)
	lastClock   = regexp.MustCompile(`\b(\d\d?)(?:[:.h]?\d\d(:\d\d(?:\.\d+)?)?)?(?: ?(?:[ap]m|` + clockWords + `))?$`)
	joinedZone  = regexp.MustCompile(`(\d(?: ?[ap]m|h)?)([a-z]{2,4})\b`)
	zoneLike    = regexp.MustCompile(`^[a-z][a-z ./-]*$`)
	zuluTime    = regexp.MustCompile(`(\d) ?z $`)
	serverTime  = regexp.MustCompile(`\b(?:server[ -]?(?:time|zeit)|heure (?:du )?serveur|hora del servidor|hora(?:rio)? do servidor)\b`)
)

// takeOffset takes "UTC+2" or a closing "-05:00". It is given the text's ISO date, if it has one.
func (p *phrase) takeOffset(iso string) {
	if rangeInUTC.MatchString(p.rest) {
		return
	}
	if m := p.take(namedOffset); m != nil {
		p.addZone(m[1])
	} else if m := lastOffset.FindStringSubmatch(p.rest); m != nil && (m[2] == "+" || minusIsOffset(strings.TrimSuffix(p.rest, m[0]), m, iso)) {
		p.take(lastOffset)
		p.addZone(m[0])
	}
}

// minusIsOffset tells "12:00 -05:00" from the range "9:00-11:00", given a match of lastOffset and what precedes it.
func minusIsOffset(before string, m []string, iso string) bool {
	const longestNight = 8 // hours that a range such as 22:00-03:00 is taken to last at most
	spaceBefore, spaceAfter, end := m[1] != "", m[3] != "", number(m[4])
	clock := lastClock.FindStringSubmatch(before)
	switch {
	case spaceAfter, !spaceBefore && iso == "":
		return false
	case clock == nil:
		return spaceBefore && strings.TrimSpace(before) != ""
	case end > 12:
		return false
	case clock[2] != "", strings.HasSuffix(iso, "t"), m[5] == "" && m[6] != "" && strings.Contains(clock[0], ":"):
		return true // as programs write it: with seconds, a T, or as -0500
	}
	start := number(clock[1])
	if spaceBefore {
		return end <= start || end < 10 && (m[6] == "" || m[4][0] == '0')
	}
	return end <= start && end+24-start > longestNight && m[4][0] == '0'
}

// takeZoneNames takes abbreviations, cities and countries, the longest names first.
func (p *phrase) takeZoneNames() {
	if p.take(serverTime) != nil {
		p.zones, p.serverTime = append(p.zones, zones.Meaning{Zone: p.now.Location()}), true
	}
	p.rest = replace(joinedZone, zuluTime.ReplaceAllString(p.rest, "$1 utc "), func(m []string) string {
		if _, err := zones.Find(m[2]); errors.Is(err, zones.ErrUnknown) {
			return m[0]
		}
		return m[1] + " " + m[2]
	})
	words := strings.Split(p.rest, " ")
	for first := 0; first < len(words); first++ {
		for end := min(first+mostZoneWords, len(words)); end > first; end-- {
			name := strings.Trim(strings.Join(words[first:end], " "), ",./")
			if !slices.Contains(words[first:end], "") && zoneLike.MatchString(name) && !among(notZones, name) && p.addZone(name) {
				words = slices.Replace(words, first, end, "")
				break
			}
		}
	}
	p.rest = strings.Join(words, " ")
}

// addZone reports whether a name is a zone's, also where it fails the phrase.
func (p *phrase) addZone(name string) bool {
	meaning, err := zones.Interpret(name, p.now)
	if several, ambiguous := errors.AsType[zones.AmbiguousError](err); ambiguous {
		p.fail(ManyZones, several.Zones...)
	} else if errors.Is(err, zones.ErrOffset) {
		p.fail(NoSuchOffset)
	} else if err != nil {
		return false
	}
	p.zones = append(p.zones, meaning)
	return true
}
