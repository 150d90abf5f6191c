package zones

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestEveryListedNameLoads(t *testing.T) {
	if n := len(spellings()); n < 500 {
		t.Fatalf("only %d names are listed", n)
	}
	for line := range strings.Lines(list) {
		names := strings.Fields(line)
		for _, name := range names {
			if zone, err := Load(name); err != nil || zone.String() != names[0] {
				t.Errorf("Load(%q) = %v, %v; want %s", name, zone, err, names[0])
			}
		}
	}
}

func TestLoadForgives(t *testing.T) {
	for typed, want := range map[string]string{
		" europe / BERLIN ": "Europe/Berlin", "america/new york": "America/New_York", "São Paulo": "America/Sao_Paulo",
		"port au prince": "America/Port-au-Prince", "Buenos Aires": "America/Argentina/Buenos_Aires", "istanbul": "Europe/Istanbul",
		"Calcutta": "Asia/Kolkata", "Europe/Kiev": "Europe/Kyiv", "Oslo": "Europe/Oslo", "US/Pacific": "America/Los_Angeles",
		"utc": "UTC", "GMT": "UTC", "etc/gmt-2": "Etc/GMT-2",
	} {
		if zone, err := Load(typed); err != nil || zone.String() != want {
			t.Errorf("Load(%q) = %v, %v; want %s", typed, zone, err, want)
		}
	}
}

func TestLoadRefuses(t *testing.T) {
	for typed, want := range map[string]error{
		"": ErrUnknown, "/": ErrUnknown, "Local": ErrUnknown, "localtime": ErrUnknown, "Europe": ErrUnknown, "Mars/Olympus": ErrUnknown,
		"GMT+2": ErrUnknown, "../zone.tab": ErrUnknown, strings.Repeat("a", 1000): ErrUnknown, "West": ErrAmbiguous,
	} {
		if zone, err := Load(typed); !errors.Is(err, want) {
			t.Errorf("Load(%.20q) = %v, %v; want %v", typed, zone, err, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	for typed, first := range map[string]string{"": "UTC", "berl": "Europe/Berlin", "new y": "America/New_York", "york": "America/New_York", "kiev": "Europe/Kyiv", "europe/": "Europe/Amsterdam", "gmt": "UTC"} {
		names := Suggest(typed, 25)
		if len(names) == 0 || len(names) > 25 || names[0] != first || len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
			t.Errorf("Suggest(%q) = %v; want %s first", typed, names, first)
		}
		for _, name := range names {
			if zone, err := Load(name); err != nil || zone.String() != name {
				t.Errorf("the suggestion %s loads as %v, %v", name, zone, err)
			}
		}
	}
	if names := slices.Concat(Suggest("qqq", 25), Suggest("a", 0), Suggest("", -1), Suggest("gmt+2", 25)); len(names) > 0 {
		t.Errorf("got %v", names)
	}
}
