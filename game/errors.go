package game

import (
	"errors"
	"fmt"
)

// ErrOver is the answer to a move in a game that has ended.
var ErrOver = errors.New("the game is over")

var errUnplayable = errors.New("no game can be played by these rules")

// Fault is why a guess does not count.
type Fault uint8

// The faults. The first four are checked in this order, and then DoesNotFit.
const (
	WrongLength    Fault = iota + 1 // Count symbols were given
	UnknownSymbol                   // Text is no symbol
	RepeatedSymbol                  // the letter Text stands twice
	AlreadyGuessed                  // it was guess number Count, then spelled Text
	Ambiguous                       // it can be read in two ways, which Readings holds
	DoesNotFit                      // in hard mode, clue number Count is the first to rule it out
)

// GuessError is a guess that was refused, at no cost of a turn.
type GuessError struct {
	Fault    Fault
	Count    int
	Text     string // may be what the player typed: escape it before showing it
	Readings []Code
}

func (e *GuessError) Error() string {
	switch e.Fault {
	case WrongLength:
		return fmt.Sprintf("a guess cannot have %d symbols", e.Count)
	case UnknownSymbol:
		return fmt.Sprintf("%q is no symbol", e.Text)
	case RepeatedSymbol:
		return fmt.Sprintf("%q is repeated", e.Text)
	case AlreadyGuessed:
		return fmt.Sprintf("%s was guess %d", e.Text, e.Count)
	case DoesNotFit:
		return fmt.Sprintf("the guess does not fit clue %d", e.Count)
	default:
		return fmt.Sprintf("the guess can be read as any of %v", e.Readings)
	}
}
