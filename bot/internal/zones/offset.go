package zones

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var offsetPattern = regexp.MustCompile(`^(?:utc|gmt|ut|tu)?([+-])(\d\d?)(?:[.,](5|50|75)|[:.h]?(\d\d))?h?$`)

// parseOffset reads "GMT+2", "UTC-03:00" or "+5.5". It returns ErrUnknown for what is no offset at all.
func parseOffset(typed string) (*time.Location, error) {
	m := offsetPattern.FindStringSubmatch(strings.NewReplacer(" ", "", "(", "", ")", "", "−", "-", "–", "-").Replace(fold(typed)))
	if m == nil {
		return nil, ErrUnknown
	}
	hours, _ := strconv.Atoi(m[2])   // the pattern admits only digits
	minutes, _ := strconv.Atoi(m[4]) // 0 where left out
	minutes += map[string]int{"5": 30, "50": 30, "75": 45}[m[3]]
	seconds := hours*3600 + minutes*60
	if m[1] == "-" {
		seconds = -seconds
	}
	switch {
	case minutes > 59 || seconds < -12*3600 || seconds > 14*3600:
		return nil, ErrOffset
	case seconds == 0:
		return time.UTC, nil
	}
	return time.FixedZone(OffsetAt(time.Time{}.In(time.FixedZone("", seconds))), seconds), nil
}

// OffsetAt writes the offset of a moment's clocks, such as "UTC+02:00".
func OffsetAt(moment time.Time) string { return "UTC" + moment.Format("-07:00") }

// FixedOffset returns the offset of a stored zone that belongs to no place, and so has no summer time.
func FixedOffset(name string) (offset string, fixed bool) {
	zone, err := Load(name)
	if _, notOffset := parseOffset(name); err != nil || notOffset != nil && !isReversed(name) && name != "EST" && name != "MST" {
		return "", false
	}
	return OffsetAt(time.Now().In(zone)), true
}

// isReversed reports the zones such as Etc/GMT+5, whose sign is the reverse of
// what people expect. They are neither suggested nor found by a part of their name.
func isReversed(name string) bool { return strings.HasPrefix(name, "Etc/GMT") }

// sameClocks reports whether two zones agree in both winter and summer of a year.
func sameClocks(a, b *time.Location, year int) bool {
	for _, month := range []time.Month{time.January, time.July} {
		if !time.Date(year, month, 15, 0, 0, 0, 0, a).Equal(time.Date(year, month, 15, 0, 0, 0, 0, b)) {
			return false
		}
	}
	return true
}
