// Package solver is the coach: it counts the codes that still fit, suggests
// guesses, reviews games and takes the luck out of a score. It is given clues
// and never a secret, and it answers alike on every platform.
//
// Its methods expect the turns of a real game. If no code fits them all, the
// counts fall to 0 and there is nothing to suggest.
package solver

import (
	"embed"
	"fmt"
	"slices"
	"sync"

	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

//go:generate go run ./internal/generate

//go:embed books/*.txt
var books embed.FS

// Solver coaches one rule set. It is safe for concurrent use.
type Solver struct {
	space     *search.Space
	book      *search.Book
	openings  map[search.Pattern][]int32 // how each kind of first guess splits the codes
	scratches sync.Pool
}

// scratch is the memory that one call needs.
type scratch struct {
	buffer  []search.Code
	tally   *search.Tally
	planner *search.Planner
}

// New returns the solver of one of the presets, with any turn limit.
func New(rules game.Rules) (*Solver, error) {
	preset, err := game.Preset(rules.Mode, rules.Level)
	if err != nil {
		return nil, err
	}
	preset.Turns = rules.Turns
	if preset != rules {
		return nil, fmt.Errorf("the coach knows only the usual rules of %s %s", rules.Mode, rules.Level)
	}
	text, err := books.ReadFile(fmt.Sprintf("books/%s-%s.txt", rules.Mode, rules.Level))
	if err != nil {
		return nil, err
	}
	s := &Solver{space: search.NewSpace(rules), openings: map[search.Pattern][]int32{}}
	if s.book, err = s.space.ReadBook(string(text)); err != nil {
		return nil, fmt.Errorf("reading the book of %s %s: %w", rules.Mode, rules.Level, err)
	}
	tally := s.space.NewTally()
	tally.Load(s.space.All)
	for _, guess := range s.space.All {
		if _, ok := s.openings[guess.Pattern()]; !ok {
			sizes, _ := tally.Split(guess)
			s.openings[guess.Pattern()] = slices.Clone(sizes)
		}
	}
	return s, nil
}

func (s *Solver) borrow() *scratch {
	if w, ok := s.scratches.Get().(*scratch); ok {
		return w
	}
	return &scratch{make([]search.Code, len(s.space.All)), s.space.NewTally(), s.space.NewPlanner()}
}

// Remaining returns how many codes fit before the first turn and after each.
// Where order does not count, it counts sets of symbols.
func (s *Solver) Remaining(turns []game.Turn) []int {
	w := s.borrow()
	defer s.scratches.Put(w)
	set := s.space.All
	counts := append(make([]int, 0, len(turns)+1), len(set))
	for _, turn := range turns {
		set = s.space.Clue(turn).Filter(w.buffer, set)
		counts = append(counts, len(set))
	}
	return counts
}

// fitting returns the codes that fit every turn, in the scratch's buffer.
func (s *Solver) fitting(w *scratch, turns []game.Turn) []search.Code {
	set := s.space.All
	for _, turn := range turns {
		set = s.space.Clue(turn).Filter(w.buffer, set)
	}
	return set
}

// split returns the sizes of the parts that a guess leaves, which last until the scratch is used again.
func (s *Solver) split(w *scratch, set []search.Code, guess search.Code) []int32 {
	if len(set) == len(s.space.All) {
		return s.openings[guess.Pattern()]
	}
	w.tally.Load(set)
	sizes, _ := w.tally.Split(guess)
	return sizes
}

func (s *Solver) won(turns []game.Turn) bool {
	return len(turns) > 0 && s.space.Rules.Wins(turns[len(turns)-1].Clue)
}
