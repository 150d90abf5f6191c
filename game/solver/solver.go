// Package solver is the coach: it counts the codes that still fit, suggests
// guesses, reviews games and takes the luck out of a score. It is given clues
// and never a secret, and it answers alike on every platform.
//
// Its methods expect the turns of a real game. If no code fits them all, the
// counts fall to 0 and there is nothing to suggest.
package solver

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"sync"

	"mastermind/game"
	"mastermind/game/solver/internal/search"
)

//go:generate go run ./internal/generate

//go:embed books/*.txt
var books embed.FS

// MaxCodes is the most codes that rules can have for the coach, as Rules.CodeCount counts them.
const MaxCodes = search.MaxCodes

// ErrTooLarge is New's answer to rules with more than MaxCodes codes. They can be played without the coach.
var ErrTooLarge = errors.New("these rules have too many codes for the coach")

// Solver coaches one rule set. It is safe for concurrent use.
type Solver struct {
	space     *search.Space
	book      *search.Book // nil unless the rules are a preset
	left      search.Left
	par       Score
	openings  map[search.Pattern]func() []int32 // how each kind of first guess splits the codes
	scratches sync.Pool
}

// scratch is the memory that one call needs.
type scratch struct {
	buffer  []search.Code
	tally   *search.Tally
	planner *search.Planner
}

// New returns the solver of a preset or of any size of it, in hard mode or not, with any turn limit.
// For more than MaxCodes codes it returns ErrTooLarge at once.
func New(rules game.Rules) (*Solver, error) {
	preset, err := game.Preset(rules.Mode, rules.Level)
	if err != nil {
		return nil, err
	}
	preset.Turns = rules.Turns
	resized, err := preset.Resize(rules.Length, len(rules.Letters), rules.Repeats)
	if err != nil {
		return nil, err
	}
	resized.Hard = rules.Hard
	if resized != rules {
		return nil, fmt.Errorf("the coach knows only the usual symbols and clues of %s %s", rules.Mode, rules.Level)
	}
	if rules.CodeCount() > MaxCodes {
		return nil, ErrTooLarge
	}
	s := &Solver{space: search.NewSpace(rules), openings: map[search.Pattern]func() []int32{}}
	if rules == preset {
		err = s.readBook()
	} else {
		err = s.readPar()
	}
	if err != nil {
		return nil, fmt.Errorf("reading the book of %s %s: %w", rules.Mode, rules.Level, err)
	}
	for _, guess := range s.space.Openings {
		// A game needs only one of these, and each is a pass over every code.
		s.openings[s.space.Pattern(guess)] = sync.OnceValue(func() []int32 {
			tally := s.space.NewTally()
			tally.Load(s.space.All)
			sizes, _ := tally.Split(guess)
			return slices.Clone(sizes)
		})
	}
	return s, nil
}

func (s *Solver) readBook() error {
	text, err := books.ReadFile(fmt.Sprintf("books/%s-%s.txt", s.space.Rules.Mode, s.space.Rules.Level))
	if err != nil {
		return err
	}
	if s.book, err = s.space.ReadBook(string(text)); err != nil {
		return err
	}
	s.left, s.par = s.book.Left, mean(int64(s.book.Total)*int64(oneGuess), len(s.space.All))
	return nil
}

func (s *Solver) readPar() error {
	table, err := books.ReadFile("books/pars.txt")
	if err != nil {
		return err
	}
	par, err := search.ReadPar(string(table), s.space.Rules)
	if err != nil {
		return err
	}
	s.left, s.par = search.SmoothLeft(len(s.space.All), par), Score(par)
	return nil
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
	r := s.replay(w)
	counts := append(make([]int, 0, len(turns)+1), len(r.set))
	for _, turn := range turns {
		r.apply(s.space.Clue(turn))
		counts = append(counts, len(r.set))
	}
	return counts
}

// fitting returns the codes that fit every turn, in the scratch's buffer.
func (s *Solver) fitting(w *scratch, turns []game.Turn) []search.Code {
	r := s.replay(w)
	for _, turn := range turns {
		r.apply(s.space.Clue(turn))
	}
	return r.set
}

func (s *Solver) won(turns []game.Turn) bool {
	return len(turns) > 0 && s.space.Rules.Wins(turns[len(turns)-1].Clue)
}
