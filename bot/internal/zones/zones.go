// Package zones finds time zones by the names that people type. It links the
// zone data into the binary, so that a host needs none.
package zones

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // for hosts without zone files
)

const maxTyped = 100 // bytes

// Why a name is refused, besides AmbiguousError.
var (
	ErrUnknown = errors.New("no such time zone")
	ErrOffset  = errors.New("no clock has that offset from UTC")
)

// AmbiguousError lists the zones that a name can stand for.
type AmbiguousError struct{ Zones []string }

func (e AmbiguousError) Error() string { return "could be any of " + strings.Join(e.Zones, ", ") }

// Load returns the zone that is stored under a name: an IANA name or an offset.
// Unlike Find, it takes EST for IANA's zone of that name, which has no summer time.
func Load(name string) (*time.Location, error) {
	wanted := key(name)
	for _, s := range spellings() {
		if s.full == wanted {
			return time.LoadLocation(s.zone)
		}
	}
	return parseOffset(name)
}

// Find returns the zone that someone means by an IANA name, a city, a country,
// an abbreviation or an offset. Load reads the zone's String back.
func Find(typed string) (*time.Location, error) {
	e, err := lookUp(typed)
	if err != nil {
		return nil, err
	}
	if len(e.zones) > 1 {
		return nil, AmbiguousError{slices.Clone(e.zones)}
	}
	return Load(e.zones[0])
}

// zoneWords surround a name in "Berlin time" and "heure de Paris".
var zoneWords = regexp.MustCompile(`^(?:heure|hora|horario|fuso horario|zeitzone) (?:(?:de|du|del|da|do) )?| (?:time ?zone|time|zeit)$`)

func lookUp(typed string) (entry, error) {
	if len(typed) > maxTyped {
		return entry{}, ErrUnknown
	}
	if zone, err := parseOffset(typed); err == nil {
		return entry{zones: []string{zone.String()}}, nil
	} else if errors.Is(err, ErrOffset) {
		return entry{}, err
	}
	for _, name := range []string{typed, zoneWords.ReplaceAllString(strings.TrimSpace(fold(typed)), "")} {
		if e, found := entries()[key(name)]; found {
			return e, nil
		}
	}
	return entry{}, ErrUnknown
}

// Meaning is what a zone's name says about a time of day that it stands beside.
type Meaning struct {
	Zone *time.Location
	// Season is the offset that a name such as EST or EDT stands for, or else nil.
	Season *time.Location
	// AtHome is set where the name is the usual one for the writer's own clocks.
	AtHome bool
}

// Interpret is Find for a name beside a time of day. Among several zones it
// takes the writer's own, whose clocks now shows, or else the usual one.
func Interpret(typed string, now time.Time) (Meaning, error) {
	e, err := lookUp(typed)
	if err != nil {
		return Meaning{}, err
	}
	home := now.Location()
	likeHome := slices.IndexFunc(e.zones, func(name string) bool {
		zone, err := Load(name)
		return err == nil && sameClocks(zone, home, now.Year())
	})
	chosen := slices.Index(e.zones, home.String())
	switch own, _ := now.Zone(); {
	case chosen >= 0:
	case likeHome < 0 && strings.EqualFold(own, typed) && strings.Contains(home.String(), "/") && e.zones[0] != "UTC":
		return Meaning{Zone: home}, nil // PST in Manila and EST in Panama, but not GMT in London
	case likeHome < 0 && (len(e.zones) == 1 || e.firstUsual):
		chosen = 0
	case likeHome == 0, likeHome > 0 && e.firstUsual && e.offsets[e.zones[likeHome]] == e.offsets[e.zones[0]]:
		chosen = likeHome
	default:
		return Meaning{}, AmbiguousError{slices.Clone(e.zones)}
	}
	m := Meaning{AtHome: likeHome == 0}
	if m.Zone, err = Load(e.zones[chosen]); err == nil && e.offsets[e.zones[chosen]] != "" {
		m.Season, err = parseOffset(e.offsets[e.zones[chosen]])
	}
	return m, err
}
