package game

import "fmt"

// The sizes that Resize allows.
const (
	shortestCode  = 3
	longestCode   = 6
	fewestSymbols = 2
)

// SizeFault is why a mode cannot have some size.
type SizeFault uint8

// The faults of a size, in the order that they are checked.
const (
	LengthOutOfRange  SizeFault = iota + 1 // a code has Min to Max pegs
	SymbolsOutOfRange                      // the mode can be played with Min to Max symbols
	TooFewSymbols                          // without repeats, a code of this length needs Min symbols
	OnlyOneCode                            // order does not count and every symbol is in the code; Min symbols would do
)

// SizeError is a size that was refused.
type SizeError struct {
	Fault           SizeFault
	Length, Symbols int // as they were asked for
	// Min and Max are the lengths that would do for LengthOutOfRange, and else the numbers of symbols.
	Min, Max int
}

func (e *SizeError) Error() string {
	switch e.Fault {
	case LengthOutOfRange:
		return fmt.Sprintf("the length must be from %d to %d, not %d", e.Min, e.Max, e.Length)
	case SymbolsOutOfRange:
		return fmt.Sprintf("this mode takes from %d to %d symbols, not %d", e.Min, e.Max, e.Symbols)
	case TooFewSymbols:
		return fmt.Sprintf("a code of length %d without repeats needs at least %d symbols, not %d", e.Length, e.Min, e.Symbols)
	default:
		return fmt.Sprintf("order does not count, so a length of %d with %d symbols and no repeats leaves only one code", e.Length, e.Symbols)
	}
}

// Resize returns the rules with codes of another length, made of the mode's first so many symbols.
// All else stays, the turn limit too. For a known mode and level, its error is a *SizeError.
func (r Rules) Resize(length, symbols int, repeats bool) (Rules, error) {
	preset, err := Preset(r.Mode, r.Level)
	if err != nil {
		return Rules{}, err
	}
	needed := length // symbols, if none may be repeated
	if r.Feedback == Presence {
		needed++
	}
	most := len(preset.Letters)
	switch {
	case length < shortestCode || length > longestCode:
		return Rules{}, &SizeError{LengthOutOfRange, length, symbols, shortestCode, longestCode}
	case symbols < fewestSymbols || symbols > most:
		return Rules{}, &SizeError{SymbolsOutOfRange, length, symbols, fewestSymbols, most}
	case !repeats && symbols < length:
		return Rules{}, &SizeError{TooFewSymbols, length, symbols, needed, most}
	case !repeats && symbols < needed:
		return Rules{}, &SizeError{OnlyOneCode, length, symbols, needed, most}
	}
	r.Length, r.Letters, r.Repeats = length, preset.Letters[:symbols], repeats
	return r, nil
}
