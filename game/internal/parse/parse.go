// Package parse reads guesses as people type and paste them.
//
// It cuts the text into tokens, drops the chatter around the code, and lists the
// readings of what is left. The caller's rules decide which readings are codes.
package parse

import (
	"slices"
	"strings"
)

// Rules is what the parser needs to know of a game's rules.
type Rules struct {
	Symbols SymbolSet
	Letters string // of the symbols in play
	// ModeLetters are those of the mode at its usual size. One that is not in play still reads as a letter,
	// so that the refusal can name it.
	ModeLetters string
	Length      int
	// Check says why some pegs are not a code, or returns nil if they are one.
	Check func([]Peg) error
}

func (r Rules) has(letter byte) bool { return strings.IndexByte(r.Letters, letter) >= 0 }

// Peg is one symbol of a guess.
type Peg struct {
	Letter byte   // 0 if the parser does not know the symbol
	Typed  string // as the player wrote it
}

// Guess returns every code that the text can mean, as letters. If there is none, it returns
// Check's error for the likeliest reading. names holds the symbols' names in the player's language.
func Guess(typed string, rules Rules, names map[string]byte) (codes []string, err error) {
	l := newLexicon(rules, names)
	if code, isRow := l.arrowRow(typed); isRow {
		return []string{code}, nil
	}
	return l.codes(typed)
}

// arrowRow reads a row pasted from a board, "3 CDAT → clue", whose number and clue could be
// mistaken for pegs. If a code follows the arrow, the text is not such a row.
func (l lexicon) arrowRow(typed string) (code string, isRow bool) {
	guess, clue, found := strings.Cut(typed, "→")
	if !found || strings.Contains(clue, "→") || len(strings.Fields(clue)) < 2 {
		return "", false
	}
	if _, isCode := l.onlyCode(clue); isCode {
		return "", false
	}
	if code, isCode := l.onlyCode(guess); isCode {
		return code, true
	}
	number, rest, _ := strings.Cut(strings.TrimLeft(guess, "` \u00a0"), " ")
	if !isNumber(strings.Trim(number, "`.")) {
		return "", false
	}
	return l.onlyCode(rest)
}

// onlyCode returns the code that the text means, if it means exactly one.
func (l lexicon) onlyCode(typed string) (code string, ok bool) {
	codes, err := l.codes(typed)
	if err != nil || len(codes) != 1 {
		return "", false
	}
	return codes[0], true
}

// codes takes each token for a peg of its own. Only if that gives no code is "Bear 🐻" one bear,
// since "red 🔴 green blue" is a code as it stands.
func (l lexicon) codes(typed string) ([]string, error) {
	tokens := l.withoutChatter(l.scan(typed))
	likeliest, others := l.readings(tokens)
	codes, err := l.codesAmong(likeliest, others)
	if merged := withoutEchoes(tokens); err != nil && len(merged) < len(tokens) {
		mergedCodes, mergedErr := l.codesAmong(l.readings(merged))
		if mergedErr == nil || len(likeliest.copies(l.rules.Length)[0]) != l.rules.Length {
			return mergedCodes, mergedErr
		}
	}
	return codes, err
}

func (l lexicon) codesAmong(likeliest reading, others []reading) ([]string, error) {
	var codes []string
	var refusal error
	for i, reading := range append([]reading{likeliest}, others...) {
		found, err := l.rules.checkAll(reading.copies(l.rules.Length))
		if i == 0 {
			refusal = err
		}
		for _, code := range found {
			if !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
		}
	}
	if len(codes) == 0 {
		return nil, refusal
	}
	return codes, nil
}

// checkAll returns the code of each copy. If one copy is not a code, none is trusted.
func (r Rules) checkAll(copies []reading) ([]string, error) {
	codes := make([]string, len(copies))
	for i, one := range copies {
		if err := r.Check(one.pegs()); err != nil {
			return nil, err
		}
		codes[i] = one.letters()
	}
	return codes, nil
}
