// Package game holds the rules of Mastermind: codes, clues, and the life of one game. It has no clock and does no I/O.
//
// A game is its rules, its secret and its guesses, from which the clues are replayed. So a changed preset cannot alter a
// stored game, and a clue cannot disagree with its guess.
package game

import (
	"fmt"
	"strings"
)

// Mode names a set of symbols and the shape of its codes.
type Mode string

// The modes.
const (
	Animals Mode = "animals"
	Classic Mode = "classic"
	Numbers Mode = "numbers"
	Super   Mode = "super"
)

// Level chooses the kind of clue that a mode gives.
type Level string

// The levels.
const (
	Low  Level = "low"
	High Level = "high"
)

// Feedback is what a clue tells. Its values are stored, and never change.
type Feedback uint8

// The kinds of feedback.
const (
	Presence Feedback = 1 // how many symbols are right; order does not count
	Counts   Feedback = 2 // how many are right, and how many of those are in place
	Marks    Feedback = 3 // a mark for each peg of the guess
)

// MaxTurns ends a game that has no other limit.
const MaxTurns = 1000

const (
	maxLength   = 8 // a Clue has one bit for each peg
	rankedTurns = 15
)

// Rules is a mode at a level, at its usual size or another.
type Rules struct {
	Mode     Mode
	Level    Level
	Letters  string // one for each symbol, in the order that they are shown
	Length   int
	Repeats  bool
	Turns    int
	Feedback Feedback
	Hard     bool // a guess must fit every earlier clue
}

// Presets lists every mode at each level.
func Presets() []Rules {
	all := presets()
	return all[:]
}

// presets is an array, so that looking through it allocates nothing.
func presets() [8]Rules {
	return [...]Rules{
		{Animals, Low, "ABCDEGLMPRST", 4, false, MaxTurns, Presence, false},
		{Animals, High, "ABCDEGLMPRST", 4, false, MaxTurns, Counts, false},
		{Classic, Low, "RYGOVB", 4, true, 12, Marks, false},
		{Classic, High, "RYGOVB", 4, true, 12, Counts, false},
		{Numbers, Low, "0123456789", 4, false, MaxTurns, Presence, false},
		{Numbers, High, "0123456789", 4, false, MaxTurns, Counts, false},
		{Super, Low, "RYGOVBMW", 5, true, 12, Marks, false},
		{Super, High, "RYGOVBMW", 5, true, 12, Counts, false},
	}
}

// Preset returns the rules of a mode at a level.
func Preset(mode Mode, level Level) (Rules, error) {
	if level != Low && level != High {
		return Rules{}, fmt.Errorf("there is no level %.20q: choose low or high", level)
	}
	for _, rules := range presets() {
		if rules.Mode == mode && rules.Level == level {
			return rules, nil
		}
	}
	return Rules{}, fmt.Errorf("there is no mode %.20q: choose animals, classic, numbers or super", mode)
}

// Unlimited reports whether the turn limit is only the cap that every game has.
func (r Rules) Unlimited() bool { return r.Turns >= MaxTurns }

// Ranked returns the rules for a contest, where every board must have an end in sight.
func (r Rules) Ranked() Rules {
	if r.Unlimited() {
		r.Turns = rankedTurns
	}
	return r
}

// Has reports whether a letter is that of a symbol in play.
func (r Rules) Has(letter byte) bool { return strings.IndexByte(r.Letters, letter) >= 0 }

func (r Rules) playable() bool {
	return r.Length >= 1 && r.Length <= maxLength && r.Turns >= 1 && r.Turns <= MaxTurns &&
		r.Feedback >= Presence && r.Feedback <= Marks &&
		r.Letters != "" && (r.Repeats || len(r.Letters) >= r.Length)
}
