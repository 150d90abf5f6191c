package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

const (
	exactUpTo   = 1300 // codes, up to which every secret is played
	sampleGames = 128
	// Hard mode has few guesses to choose from, so it has time for more games.
	hardSampleGames = 512
)

// writePars writes the mean of the coach's games for every size, in and out of hard mode.
func writePars(path string) error {
	var table strings.Builder
	for _, rules := range game.Presets() {
		// These have the most symbols for their kind of feedback, and the symbols' names do not matter.
		if rules.Mode != game.Animals && (rules.Mode != game.Super || rules.Level != game.Low) {
			continue
		}
		for _, hard := range []bool{false, true} {
			for _, repeats := range []bool{false, true} {
				for length := 3; length <= 6; length++ {
					rules.Hard, rules.Repeats, rules.Length = hard, repeats, length
					table.WriteString(parRow(rules))
				}
			}
		}
	}
	return os.WriteFile(path, []byte(table.String()), 0o600)
}

func parRow(largest game.Rules) string {
	var row strings.Builder
	fmt.Fprintf(&row, "%-32s", search.ParRow(largest))
	for symbols := 1; symbols <= len(largest.Letters); symbols++ {
		cell := "-"
		if rules, err := largest.Resize(largest.Length, symbols, largest.Repeats); err == nil && rules.CodeCount() <= search.MaxCodes {
			cell = strconv.Itoa(par(search.NewSpace(rules)))
		}
		fmt.Fprintf(&row, "%6s", cell)
	}
	return row.String() + "\n"
}

// par returns the mean number of guesses, in thousandths. Where it plays only a sample of the secrets, it takes
// their luck out, which keeps the mean and lowers its error.
func par(space *search.Space) int {
	games := len(space.All)
	switch {
	case games <= exactUpTo:
	case space.Rules.Hard:
		games = hardSampleGames
	default:
		games = sampleGames
	}
	var moves []move
	opening := &position{set: space.All}
	planner := space.NewPlanner()
	for secret := range search.Sample(space.All, games) {
		moves = append(moves, opening.play(space, planner, secret)...)
	}
	total := 1000 * int64(len(moves))
	if games < len(space.All) {
		left := search.SmoothLeft(len(space.All), int(total)/games)
		for _, move := range moves {
			total += left.Sum(move.from.sizes)/int64(len(move.from.set)) - int64(left[move.left])
		}
	}
	return int((total + int64(games)/2) / int64(games))
}

// position is a node of the coach's strategy, searched when a game first reaches it.
type position struct {
	set   []search.Code
	guess search.Code
	sizes []int32
	next  map[game.Clue]*position
}

// move is a guess that was played, and the codes that it left: 0 if it won.
type move struct {
	from *position
	left int
}

func (p *position) play(space *search.Space, planner *search.Planner, secret search.Code) []move {
	if p.next == nil {
		p.guess, p.next = planner.Hint(p.set), map[game.Clue]*position{}
		parts, _ := space.Parts(p.set, p.guess)
		for _, part := range parts {
			p.sizes = append(p.sizes, int32(len(part)))
			p.next[space.Rules.Score(space.Spell(part[0]), space.Spell(p.guess))] = &position{set: part}
		}
	}
	if secret == p.guess {
		return []move{{p, 0}}
	}
	next := p.next[space.Rules.Score(space.Spell(secret), space.Spell(p.guess))]
	return append(next.play(space, planner, secret), move{p, len(next.set)})
}
