//go:build ignore

// Generate writes zones.txt from the tzdata.zi and zone.tab of the IANA time
// zone database, in the folder that it is given.
package main

import (
	"archive/zip"
	"go/build"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run generate.go FOLDER")
	}
	// The names are those of the toolchain's copy, which is what time/tzdata links in.
	archive, err := zip.OpenReader(filepath.Join(build.Default.GOROOT, "lib", "time", "zoneinfo.zip"))
	if err != nil {
		log.Fatal(err)
	}
	current := map[string]string{}
	for _, row := range rows("tzdata.zi") {
		if row[0] == "L" {
			current[row[2]] = row[1]
		}
	}
	for _, row := range rows("zone.tab") {
		delete(current, row[2]) // a country keeps its own name for a zone that it shares
	}
	older := map[string][]string{}
	for _, file := range archive.File {
		zone := file.Name
		for current[zone] != "" {
			zone = current[zone]
		}
		if zone == "Etc/UTC" || zone == "Etc/GMT" {
			zone = "UTC"
		}
		if zone != file.Name {
			older[zone] = append(older[zone], file.Name)
		} else if zone != "Factory" && older[zone] == nil {
			older[zone] = []string{}
		}
	}
	var list strings.Builder
	for _, zone := range slices.Sorted(maps.Keys(older)) {
		list.WriteString(strings.Join(append([]string{zone}, older[zone]...), " ") + "\n")
	}
	if err := os.WriteFile("zones.txt", []byte(list.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func rows(name string) (rows [][]string) {
	text, err := os.ReadFile(filepath.Join(os.Args[1], name))
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if row := strings.Fields(line); len(row) >= 3 && line[0] != '#' {
			rows = append(rows, row)
		}
	}
	return rows
}
