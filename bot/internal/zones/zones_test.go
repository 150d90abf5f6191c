package zones

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEveryListedNameLoads(t *testing.T) {
	if n := len(spellings()); n < 500 {
		t.Fatalf("only %d names are listed", n)
	}
	for line := range strings.Lines(zoneList) {
		names := strings.Fields(line)
		for _, name := range names {
			if zone, err := Load(name); err != nil || zone.String() != names[0] {
				t.Errorf("Load(%q) = %v, %v; want %s", name, zone, err, names[0])
			}
		}
	}
}

func TestFindForgives(t *testing.T) {
	for typed, want := range map[string]string{
		" europe / BERLIN ": "Europe/Berlin", "america/new york": "America/New_York", "São Paulo": "America/Sao_Paulo",
		"port au prince": "America/Port-au-Prince", "Buenos Aires": "America/Argentina/Buenos_Aires", "istanbul": "Europe/Istanbul",
		"Calcutta": "Asia/Kolkata", "Europe/Kiev": "Europe/Kyiv", "Oslo": "Europe/Oslo", "US/Pacific": "America/Los_Angeles",
		"utc": "UTC", "GMT": "UTC", "etc/gmt-2": "Etc/GMT-2",
		"EST": "America/New_York", "e.s.t.": "America/New_York", "EDT": "America/New_York", "Eastern Time": "America/New_York", "PT": "America/Los_Angeles",
		"Central": "America/Chicago", "CET": "CET", "MESZ": "CET", "BRT": "America/Sao_Paulo", "horário de Brasília": "America/Sao_Paulo", "JST": "Asia/Tokyo",
		"GMT+2": "UTC+02:00", "utc − 3": "UTC-03:00", "+0530": "UTC+05:30", "UTC+5.5": "UTC+05:30", "(GMT+05:45)": "UTC+05:45", "GMT+0": "UTC", "UTC+14": "UTC+14:00",
		"Germany": "Europe/Berlin", "Deutschland": "Europe/Berlin", "Allemagne": "Europe/Berlin", "Alemania": "Europe/Berlin", "Alemanha": "Europe/Berlin",
		"Österreich": "Europe/Vienna", "Großbritannien": "Europe/London", "UK": "Europe/London", "Pays-Bas": "Europe/Amsterdam", "Perú": "America/Lima",
		"Argentina": "America/Argentina/Buenos_Aires", "Índia": "Asia/Kolkata", "China": "Asia/Shanghai", "Portugal": "Europe/Lisbon", "Côte d’Ivoire": "Africa/Abidjan",
		"München": "Europe/Berlin", "heure de Paris": "Europe/Paris", "Berlin time": "Europe/Berlin", "CDMX": "America/Mexico_City",
	} {
		if zone, err := Find(typed); err != nil || zone.String() != want {
			t.Errorf("Find(%q) = %v, %v; want %s", typed, zone, err, want)
		}
	}
}

func TestFindRefuses(t *testing.T) {
	for typed, want := range map[string]error{
		"": ErrUnknown, "/": ErrUnknown, "Local": ErrUnknown, "localtime": ErrUnknown, "Europe": ErrUnknown, "Mars/Olympus": ErrUnknown,
		"GMT+15": ErrOffset, "UTC-13": ErrOffset, "+2:60": ErrOffset, "2": ErrUnknown, "../zone.tab": ErrUnknown, strings.Repeat("a", 1000): ErrUnknown,
	} {
		if zone, err := Find(typed); !errors.Is(err, want) {
			t.Errorf("Find(%.20q) = %v, %v; want %v", typed, zone, err, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	for typed, first := range map[string]string{
		"est": "America/New_York", "gmt+2": "UTC+02:00", "deutschl": "Europe/Berlin", "brasil": "America/Sao_Paulo", "ist": "Asia/Kolkata", "mst": "America/Denver",
		"": "UTC", "berl": "Europe/Berlin", "new y": "America/New_York", "york": "America/New_York", "kiev": "Europe/Kyiv", "europe/": "Europe/Amsterdam", "gmt": "UTC",
	} {
		names := Suggest(typed, 25)
		if len(names) == 0 || len(names) > 25 || names[0] != first || len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
			t.Errorf("Suggest(%q) = %v; want %s first", typed, names, first)
		}
		for _, name := range names {
			if zone, err := Find(name); err != nil || zone.String() != name {
				t.Errorf("the suggestion %s loads as %v, %v", name, zone, err)
			}
		}
	}
	if names := slices.Concat(Suggest("qqq", 25), Suggest("a", 0), Suggest("", -1), Suggest("etc/gmt+2", 25)); len(names) > 0 {
		t.Errorf("got %v", names)
	}
}

func TestANameOfSeveralZonesPointsToThem(t *testing.T) {
	for typed, among := range map[string][]string{
		"USA": {"America/New_York", "America/Los_Angeles"}, "États-Unis": {"America/Chicago", "America/Denver"}, "Brasil": {"America/Sao_Paulo", "America/Manaus"},
		"España": {"Europe/Madrid", "Atlantic/Canary"}, "Mexiko": {"America/Mexico_City", "America/Tijuana"}, "Australia": {"Australia/Sydney", "Australia/Perth"},
		"IST": {"Asia/Kolkata", "Europe/Dublin"}, "CST": {"America/Chicago", "Asia/Shanghai"}, "MST": {"America/Denver", "America/Phoenix"},
	} {
		_, err := Find(typed)
		if got, _ := errors.AsType[AmbiguousError](err); !slices.Contains(got.Zones, among[0]) || !slices.Contains(got.Zones, among[1]) {
			t.Errorf("Find(%q): %v; want %v among the zones", typed, err, among)
		}
	}
}

func TestAStoredZoneKeepsItsMeaning(t *testing.T) {
	for name, want := range map[string]string{"EST": "UTC-05:00", "MST": "UTC-07:00", "Etc/GMT+2": "UTC-02:00", "UTC+05:30": "UTC+05:30"} {
		zone, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		inJuly := OffsetAt(time.Date(2027, time.July, 1, 0, 0, 0, 0, zone))
		if offset, fixed := FixedOffset(name); inJuly != want || offset != want || !fixed {
			t.Errorf("%s is %s in July, and fixed (%t) at %s; want %s", name, inJuly, fixed, offset, want)
		}
	}
	for _, name := range []string{"", "UTC", "CET", "Asia/Tokyo"} {
		if _, fixed := FixedOffset(name); fixed {
			t.Errorf("%q is taken for a bare offset", name)
		}
	}
}

func TestEveryNameStandsForZonesThatExist(t *testing.T) {
	for name, e := range entries() {
		for _, stored := range e.zones {
			if zone, err := Load(stored); err != nil || zone.String() != stored {
				t.Errorf("%s: %s loads as %v, %v", name, stored, zone, err)
			}
			if offset := e.offsets[stored]; offset != "" {
				if _, err := parseOffset(offset); err != nil {
					t.Errorf("%s: %s: %v", name, offset, err)
				}
			}
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, typed := range []string{"EST", "GMT+5:30", "heure de Paris", "Brasil", "etc/gmt-2"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, name := range Suggest(typed, 25) {
			if zone, err := Find(name); err != nil || zone.String() != name {
				t.Errorf("%q suggests %s, which gives %v, %v", typed, name, zone, err)
			}
		}
		if zone, err := Find(typed); err == nil {
			if stored, err := Load(zone.String()); err != nil || !sameClocks(zone, stored, 2027) {
				t.Errorf("Find(%q) = %v, which loads as %v, %v", typed, zone, stored, err)
			}
		}
	})
}
