//go:build ignore

// Generate_countries writes countries.txt from the zone.tab in the folder that
// it is given, with the countries' names from the Unicode CLDR.
package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// bestKnown stand for the zones that share their clocks, and lead a country's list.
const bestKnown = `New_York Chicago Denver Los_Angeles Phoenix Anchorage Honolulu Toronto Vancouver Edmonton Winnipeg Halifax Regina
	Sao_Paulo Manaus Rio_Branco Mexico_City Cancun Tijuana Hermosillo Sydney Brisbane Adelaide Perth Moscow Tashkent`

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run generate_countries.go FOLDER")
	}
	table, err := os.ReadFile(filepath.Join(os.Args[1], "zone.tab"))
	if err != nil {
		log.Fatal(err)
	}
	zones := map[string][]string{}
	for line := range strings.Lines(string(table)) {
		// China and Ukraine each have one legal time, and nobody lives in Antarctica.
		if row := strings.Fields(line); len(row) >= 3 && line[0] != '#' && row[0] != "AQ" && row[2] != "Asia/Urumqi" && row[2] != "Europe/Simferopol" {
			zones[row[0]] = append(zones[row[0]], row[2])
		}
	}
	var list strings.Builder
	for _, code := range slices.Sorted(maps.Keys(zones)) {
		fmt.Fprintf(&list, "%s = %s\n", strings.Join(names(code), ", "), strings.Join(distinct(zones[code]), " or "))
	}
	if err := os.WriteFile("countries.txt", []byte(list.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func names(code string) (names []string) {
	for _, tag := range []string{"en", "de", "fr", "es", "pt"} {
		name, _, _ := strings.Cut(display.Regions(language.MustParse(tag)).Name(language.MustParseRegion(code)), " (")
		if name, _, _ = strings.Cut(name, ","); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// distinct keeps one zone for each way of setting the clocks.
func distinct(zones []string) (kept []string) {
	known := strings.Fields(bestKnown)
	rank := func(zone string) int { return cmp.Or(slices.Index(known, path.Base(zone))+1, len(known)+1) }
	slices.SortStableFunc(zones, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	seen := map[[2]int]bool{}
	for _, name := range zones {
		zone, err := time.LoadLocation(name)
		if err != nil {
			log.Fatal(err)
		}
		_, january := time.Date(time.Now().Year(), time.January, 15, 0, 0, 0, 0, zone).Zone()
		_, july := time.Date(time.Now().Year(), time.July, 15, 0, 0, 0, 0, zone).Zone()
		if clocks := [2]int{january, july}; !seen[clocks] {
			seen[clocks], kept = true, append(kept, name)
		}
	}
	return kept
}
