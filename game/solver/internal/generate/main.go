// Generate calibrates the adjusted score and searches for the best strategy of
// each preset, and writes both to the solver's books. It also measures par for every other size.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"time"

	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

const firstGuesses = 2

func main() {
	dir := flag.String("dir", "books", "where to write the books")
	only := flag.String("only", "", "the one book to write, such as classic-high, or pars")
	width := flag.Int("width", 0, "guesses to play out in a position, in place of the book's usual number")
	inner := flag.Int("inner", 0, "guesses to play out in the positions that follow it, likewise")
	flag.Parse()
	log.SetFlags(0)
	written := 0
	for _, rules := range game.Presets() {
		name := fmt.Sprintf("%s-%s", rules.Mode, rules.Level)
		if *only != "" && *only != name {
			continue
		}
		start, effort := time.Now(), usualEffort(name)
		effort.Width, effort.Inner = cmp.Or(max(*width, 0), effort.Width), cmp.Or(max(*inner, 0), effort.Inner)
		total, err := write(filepath.Join(*dir, name+".txt"), rules, effort)
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		log.Printf("%s: total %d, in %v", name, total, time.Since(start).Round(time.Second/10))
		written++
	}
	if *only == "" || *only == "pars" {
		if err := writePars(filepath.Join(*dir, "pars.txt")); err != nil {
			log.Fatalf("pars: %v", err)
		}
		written++
	}
	if written == 0 {
		log.Fatalf("there is no book %q", *only)
	}
}

// usualEffort reaches the optimum where that takes seconds, and elsewhere is what a few minutes allow.
func usualEffort(book string) search.Effort {
	widths := map[string]struct{ first, inner int }{
		"animals-low": {16, 12}, "animals-high": {96, 2},
		"classic-low": {16, 4}, "classic-high": {48, 4},
		"numbers-low": {30, 30}, "numbers-high": {128, 2},
		"super-low": {4, 1}, "super-high": {16, 1},
	}[book]
	return search.Effort{Width: widths.first, Inner: widths.inner, Scan: math.MaxInt, Work: math.MaxInt}
}

func write(path string, rules game.Rules, effort search.Effort) (total int, err error) {
	space := search.NewSpace(rules)
	left := calibrate(space)
	planner := space.NewPlanner()
	text := space.WriteBook(left, func(set []search.Code) search.Code {
		if len(set) == len(space.All) {
			// To play out a first guess is to play every secret, and few are worth it.
			first := effort
			first.Width = min(first.Width, firstGuesses)
			return planner.Choose(set, first)
		}
		return planner.Choose(set, effort)
	})
	book, err := space.ReadBook(text)
	if err != nil {
		return 0, err
	}
	return book.Total, os.WriteFile(path, []byte(text), 0o600)
}
