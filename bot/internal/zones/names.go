package zones

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:generate go run generate.go /usr/share/zoneinfo
//go:generate go run generate_countries.go /usr/share/zoneinfo

var (
	// zoneList has a line for each zone: its IANA name, then its older ones.
	//
	//go:embed zones.txt
	zoneList string
	//go:embed names.txt
	nameList string
	// countryList has the form of nameList.
	//
	//go:embed countries.txt
	countryList string
)

// spelling is one of a zone's IANA names, as keys.
type spelling struct {
	zone, full, city string
	older            bool
}

var spellings = sync.OnceValue(func() []spelling {
	var all []spelling
	for line := range strings.Lines(zoneList) {
		names := strings.Fields(line)
		for i, name := range names {
			s := spelling{zone: names[0], full: key(name), older: i > 0}
			if !isReversed(name) {
				s.city = key(path.Base(name))
			}
			all = append(all, s)
		}
	}
	return all
})

// entry is what one name can stand for.
type entry struct {
	zones      []string
	offsets    map[string]string // by zone, where the name means one season's time
	firstUsual bool
}

// entries holds every name that can be typed, by its key. Where two lists have a name, the later wins.
var entries = sync.OnceValue(func() map[string]entry {
	all := map[string]entry{}
	for _, s := range spellings() {
		if zones := all[s.city].zones; s.city != "" && !slices.Contains(zones, s.zone) {
			all[s.city] = entry{zones: append(zones, s.zone)}
		}
	}
	addList(all, countryList)
	for _, s := range spellings() {
		all[s.full] = entry{zones: []string{s.zone}}
	}
	addList(all, nameList)
	return all
})

func addList(all map[string]entry, list string) {
	for line := range strings.Lines(list) {
		names, meanings, found := strings.Cut(strings.TrimSpace(line), " = ")
		if !found {
			continue
		}
		e := entry{offsets: map[string]string{}, firstUsual: strings.Contains(meanings, ",")}
		for meaning := range strings.SplitSeq(strings.ReplaceAll(meanings, " or ", ", "), ", ") {
			zone, offset, _ := strings.Cut(meaning, " ")
			e.zones, e.offsets[zone] = append(e.zones, zone), offset
		}
		for name := range strings.SplitSeq(names, ", ") {
			all[key(name)] = e
		}
	}
}

// fold drops case and accents.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf, unicode.Quotation_Mark) || r == '`' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(strings.ReplaceAll(name, "ß", "ss")))
}

// key also drops spaces and punctuation, but not an offset's sign.
func key(name string) string {
	signed := strings.ContainsAny(name, "0123456789")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || signed && (r == '+' || r == '-') {
			return r
		}
		return -1
	}, fold(name))
}
