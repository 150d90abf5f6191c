// Package zones finds time zones by the names that people type. It links the
// zone data into the binary, so that a host needs none.
package zones

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts without zone files
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:generate go run generate.go /usr/share/zoneinfo

// list has a line for each zone: its name, then its older names.
//
//go:embed zones.txt
var list string

const maxTyped = 100 // bytes

// Why a name is refused.
var (
	ErrUnknown   = errors.New("no such time zone")
	ErrAmbiguous = errors.New("several time zones have that name")
)

// spelling is one of a zone's names, as keys.
type spelling struct {
	zone, full, city string
	older            bool
}

var spellings = sync.OnceValue(func() []spelling {
	var all []spelling
	for line := range strings.Lines(list) {
		names := strings.Fields(line)
		for i, name := range names {
			s := spelling{zone: names[0], full: key(name), older: i > 0}
			if !isOffset(name) {
				s.city = key(path.Base(name))
			}
			all = append(all, s)
		}
	}
	return all
})

// isOffset reports the zones such as Etc/GMT+5, whose sign is the reverse of
// what people expect. They are neither suggested nor found by a part of their name.
func isOffset(name string) bool { return strings.HasPrefix(name, "Etc/GMT") }

// key drops case, accents, spaces and punctuation, but not an offset's sign.
func key(name string) string {
	signed := strings.ContainsAny(name, "0123456789")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || signed && (r == '+' || r == '-') {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// Load returns the zone with an IANA name, or that of a city if only one has
// it. The zone's String is its current IANA name. The host's own zone, "Local", is unknown.
func Load(name string) (*time.Location, error) {
	if len(name) > maxTyped || key(name) == "" {
		return nil, ErrUnknown
	}
	wanted := key(name)
	var found []string
	for _, s := range spellings() {
		if s.full == wanted {
			found = []string{s.zone}
			break
		}
		if s.city == wanted && !slices.Contains(found, s.zone) {
			found = append(found, s.zone)
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("%w: %q", ErrUnknown, name)
	case 1:
		return time.LoadLocation(found[0])
	}
	return nil, fmt.Errorf("%w: %s", ErrAmbiguous, strings.Join(found, ", "))
}

// Suggest returns the names of at most so many zones that fit what has been
// typed so far, the best first. Before anything is typed, they are widely used ones.
func Suggest(typed string, most int) []string {
	if len(typed) > maxTyped || most <= 0 {
		return nil
	}
	wanted := key(typed)
	if wanted == "" {
		common := []string{
			"UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Mexico_City",
			"America/Bogota", "America/Sao_Paulo", "Europe/London", "Europe/Lisbon", "Europe/Madrid", "Europe/Paris",
			"Europe/Berlin", "Europe/Kyiv", "Europe/Istanbul", "Europe/Moscow", "Africa/Lagos", "Africa/Johannesburg",
			"Asia/Dubai", "Asia/Kolkata", "Asia/Jakarta", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
		}
		return common[:min(most, len(common))]
	}
	ranks := map[string]int{}
	var names []string
	for _, s := range spellings() {
		rank := s.rank(wanted)
		if rank == 0 {
			continue
		}
		if ranks[s.zone] == 0 {
			names = append(names, s.zone)
		}
		ranks[s.zone] = max(ranks[s.zone], rank)
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(ranks[b], ranks[a]) })
	return names[:min(most, len(names))]
}

// rank says how well the spelling fits a key, from 0 for not at all.
func (s spelling) rank(wanted string) int {
	starts := strings.HasPrefix(s.city, wanted) || strings.HasPrefix(s.full, wanted)
	switch {
	case s.full == wanted || s.city == wanted:
		return 4
	case s.city == "":
		return 0
	case starts && !s.older:
		return 3
	case starts:
		return 2
	case strings.Contains(s.full, wanted):
		return 1
	}
	return 0
}
