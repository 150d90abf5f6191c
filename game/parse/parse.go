// Package parse reads guesses as people type and paste them.
//
// It cuts the text into tokens, drops the chatter around the code, and lists the
// readings of what is left. The game's rules decide which readings are codes.
package parse

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mastermind/game"
)

const (
	maxTyped  = 2000 // bytes that are read; Discord sends 100 characters at most
	maxQuoted = 32   // characters of an unknown symbol that a refusal repeats
)

// Guess reads a guess as a person typed or pasted it: letters, names and emoji
// in any case, with any separators and markup. Its error is a *game.GuessError.
//
// names holds more names for the symbols, such as "Gato" for 'C', and may be
// nil. They are matched without regard to case and accents, and win over
// English ones. A lone letter always means the symbol of that letter.
func Guess(rules game.Rules, typed string, names map[string]byte) (game.Code, error) {
	if len(typed) > maxTyped {
		return "", &game.GuessError{Fault: game.WrongLength, Count: utf8.RuneCountInString(typed)}
	}
	if len(typed) == rules.Length {
		if code := game.Code(strings.ToUpper(typed)); rules.Check(code) == nil {
			return code, nil
		}
	}
	l := newLexicon(rules, names)
	if code, isRow := l.arrowRow(typed); isRow {
		return code, nil
	}
	codes, err := l.codes(typed)
	switch {
	case err != nil:
		return "", err
	case len(codes) > 1:
		return "", &game.GuessError{Fault: game.Ambiguous, Readings: codes}
	}
	return codes[0], nil
}

// arrowRow reads a row pasted from a board, "3 CDAT → clue", whose number and clue could be
// mistaken for pegs. If a code follows the arrow, the text is not such a row.
func (l lexicon) arrowRow(typed string) (code game.Code, isRow bool) {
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
func (l lexicon) onlyCode(typed string) (code game.Code, ok bool) {
	codes, err := l.codes(typed)
	if err != nil || len(codes) != 1 {
		return "", false
	}
	return codes[0], true
}

// codes returns every code that the text can mean, or else what is wrong with its likeliest reading.
//
// It takes each token for a peg of its own. Only if that gives no code is "Bear 🐻" one bear,
// since "red 🔴 green blue" is a code as it stands.
func (l lexicon) codes(typed string) ([]game.Code, error) {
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

func (l lexicon) codesAmong(likeliest reading, others []reading) ([]game.Code, error) {
	var codes []game.Code
	var refusal error
	for i, reading := range append([]reading{likeliest}, others...) {
		found, err := l.checkAll(reading.copies(l.rules.Length))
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
func (l lexicon) checkAll(copies []reading) ([]game.Code, error) {
	codes := make([]game.Code, len(copies))
	for i, one := range copies {
		if err := l.check(one); err != nil {
			return nil, err
		}
		codes[i] = game.Code(one.letters())
	}
	return codes, nil
}

// check says why a reading is no code. Unlike the rules' own check, it quotes an unknown symbol as the player wrote it.
func (l lexicon) check(pegs reading) error {
	if len(pegs) != l.rules.Length {
		return &game.GuessError{Fault: game.WrongLength, Count: len(pegs)}
	}
	for _, peg := range pegs {
		if !l.rules.Has(peg.letter) {
			return &game.GuessError{Fault: game.UnknownSymbol, Text: shorten(peg.typed)}
		}
	}
	return l.rules.Check(game.Code(pegs.letters()))
}

func shorten(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		return string(runes[:maxQuoted-1]) + "…"
	}
	return text
}
