// Generate calibrates the adjusted score and searches for the best strategy of
// each rule set, and writes both to the solver's books.
package main

import (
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

func main() {
	dir := flag.String("dir", "books", "where to write the books")
	only := flag.String("only", "", "the one book to write, such as classic-high")
	width := flag.Int("width", 0, "guesses to play out in each position, in place of the book's usual number")
	flag.Parse()
	log.SetFlags(0)
	written := 0
	for _, rules := range game.Presets() {
		name := fmt.Sprintf("%s-%s", rules.Mode, rules.Level)
		if *only != "" && *only != name {
			continue
		}
		start := time.Now()
		total, err := write(filepath.Join(*dir, name+".txt"), rules, effort(name, *width))
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		log.Printf("%s: total %d, in %v", name, total, time.Since(start).Round(time.Second/10))
		written++
	}
	if written == 0 {
		log.Fatalf("there is no book %q", *only)
	}
}

// effort is enough to reach the optimum where that takes seconds, and elsewhere what a minute or two allows.
func effort(name string, width int) search.Effort {
	if width <= 0 {
		width = map[string]int{
			"animals-low": 1, "animals-high": 1, "classic-low": 1, "classic-high": 1,
			"numbers-low": 1, "numbers-high": 1, "super-low": 1, "super-high": 1,
		}[name]
	}
	return search.Effort{Width: width, Inner: width, Scan: math.MaxInt, Work: math.MaxInt}
}

func write(path string, rules game.Rules, effort search.Effort) (total int, err error) {
	space := search.NewSpace(rules)
	left := calibrate(space)
	planner := space.NewPlanner(search.NewLeft(len(space.All), left))
	planner.Choose(space.All, effort)
	text := space.WriteBook(left, planner.Planned)
	book, err := space.ReadBook(text)
	if err != nil {
		return 0, err
	}
	return book.Total, os.WriteFile(path, []byte(text), 0o600)
}
