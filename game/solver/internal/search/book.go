package search

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"mastermind/game"
)

// Book is a whole strategy for one rule set, with the Left that goes with it.
//
// As text it is the values of Left at the Knots on one line, and then the
// guesses, depth first, in the order of Space.Parts. The clues need not be
// written, and neither do the guesses that Tally.Perfect finds.
type Book struct {
	Left  Left
	Total int // guesses, summed over every secret

	space   *Space
	guesses map[uint64]Code
}

// Guess returns the book's guess for a set, if it has one.
func (b *Book) Guess(set []Code) (Code, bool) {
	guess, ok := b.guesses[b.space.fingerprint(set)]
	return guess, ok
}

// WriteBook writes down the strategy that choose plays.
func (s *Space) WriteBook(left []int, choose func(set []Code) Code) string {
	var text strings.Builder
	text.WriteString(strings.Trim(fmt.Sprint(left), "[]"))
	written := 0
	_, _ = s.playAll(s.NewTally(), s.All, func(set []Code) (Code, error) {
		const perLine = 16
		written++
		if written%perLine == 1 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
		guess := choose(set)
		text.WriteString(string(s.Spell(guess)))
		return guess, nil
	})
	return text.String() + "\n"
}

// ReadBook reads what WriteBook wrote.
func (s *Space) ReadBook(text string) (*Book, error) {
	head, body, _ := strings.Cut(text, "\n")
	left, err := s.readLeft(strings.Fields(head))
	if err != nil {
		return nil, err
	}
	words := strings.Fields(body)
	book := &Book{Left: left, space: s, guesses: make(map[uint64]Code, len(words))}
	book.Total, err = s.playAll(s.NewTally(), s.All, func(set []Code) (Code, error) {
		if len(words) == 0 {
			return Code{}, errors.New("the book ends too soon")
		}
		guess, ok := s.Pack(game.Code(words[0]))
		if !ok {
			return Code{}, fmt.Errorf("%q is no guess", words[0])
		}
		book.guesses[s.fingerprint(set)], words = guess, words[1:]
		return guess, nil
	})
	if err != nil {
		return nil, err
	}
	if len(words) > 0 {
		return nil, fmt.Errorf("the book has %d guesses too many", len(words))
	}
	return book, nil
}

func (s *Space) readLeft(words []string) (Left, error) {
	values := make([]int, len(Knots(len(s.All))))
	if len(words) != len(values) {
		return nil, fmt.Errorf("the book has %d estimates, and needs %d", len(words), len(values))
	}
	previous := 0
	for i, word := range words {
		value, err := strconv.ParseInt(word, 10, 16)
		if err != nil || int(value) <= previous {
			return nil, fmt.Errorf("the estimate %q is not a number above %d", word, previous)
		}
		values[i], previous = int(value), int(value)
	}
	return NewLeft(len(s.All), values), nil
}

// playAll plays every secret of set, asking next for each guess that a book holds, and returns the total.
func (s *Space) playAll(t *Tally, set []Code, next func(set []Code) (Code, error)) (int, error) {
	if _, ok := t.Perfect(set); ok {
		return 2*len(set) - 1, nil
	}
	guess, err := next(set)
	if err != nil {
		return 0, err
	}
	total := len(set)
	parts, _ := s.Parts(set, guess)
	for _, part := range parts {
		more, err := s.playAll(t, part, next)
		if err != nil {
			return 0, err
		}
		total += more
	}
	return total, nil
}
