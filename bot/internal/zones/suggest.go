package zones

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
)

// How well what is typed fits a zone, from the worst.
const (
	withinName = iota + 1
	startsOtherName
	startsName
	exact
)

var sortedKeys = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(entries())) })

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
	add := func(rank int, zones ...string) {
		for _, zone := range zones {
			// A zone such as EST is not offered, since typing its name gives another.
			if e, listed := entries()[key(zone)]; rank == 0 || listed && !slices.Equal(e.zones, []string{zone}) {
				continue
			}
			if ranks[zone] == 0 {
				names = append(names, zone)
			}
			ranks[zone] = max(ranks[zone], rank)
		}
	}
	if e, err := lookUp(typed); err == nil && !isReversed(e.zones[0]) {
		add(exact, e.zones...)
	}
	for _, s := range spellings() {
		add(s.rank(wanted), s.zone)
	}
	for _, name := range sortedKeys() {
		if e := entries()[name]; strings.HasPrefix(name, wanted) && !isReversed(e.zones[0]) {
			add(startsOtherName, e.zones...)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(ranks[b], ranks[a]) })
	return names[:min(most, len(names))]
}

// rank says how well the spelling fits a key, from 0 for not at all.
func (s spelling) rank(wanted string) int {
	starts := strings.HasPrefix(s.city, wanted) || strings.HasPrefix(s.full, wanted)
	switch {
	case s.city == "":
		return 0
	case starts && !s.older:
		return startsName
	case starts:
		return startsOtherName
	case strings.Contains(s.full, wanted):
		return withinName
	}
	return 0
}
