package game

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxTyped  = 2000 // bytes that are read; Discord sends 100 characters at most
	maxQuoted = 32   // characters of an unknown symbol that a refusal repeats
)

// Parse reads a guess as a person typed or pasted it: letters, names and emoji
// in any case, with any separators and markup. Its error is a *GuessError.
//
// names holds more names for the symbols, such as "Gato" for 'C', and may be
// nil. They are matched without regard to case and accents, and win over
// English ones. A lone letter always means the symbol of that letter.
func (r Rules) Parse(typed string, names map[string]byte) (Code, error) {
	if len(typed) > maxTyped {
		return "", &GuessError{Fault: WrongLength, Count: utf8.RuneCountInString(typed)}
	}
	if len(typed) == r.Length {
		if code := Code(strings.ToUpper(typed)); r.check(code) == nil {
			return code, nil
		}
	}
	words := newLexicon(r, names)
	if code, isRow := words.arrowRow(typed); isRow {
		return code, nil
	}
	return words.parse(typed)
}

// arrowRow reads a board's row, "3 CDAT → verdict", in which digits and marks
// could pass for pegs. What has a code after the arrow is no row.
func (l lexicon) arrowRow(typed string) (code Code, isRow bool) {
	guess, verdict, found := strings.Cut(typed, "→")
	if !found || strings.Contains(verdict, "→") || len(strings.Fields(verdict)) < 2 {
		return "", false
	}
	if _, err := l.parse(verdict); err == nil {
		return "", false
	}
	code, err := l.parse(guess)
	if number, rest, _ := strings.Cut(strings.TrimLeft(guess, "` \u00a0"), " "); err != nil && isNumber(strings.Trim(number, "`.")) {
		code, err = l.parse(rest)
	}
	return code, err == nil
}

func (l lexicon) parse(typed string) (Code, error) {
	likeliest, others := l.readings(l.scan(typed))

	var codes []Code
	var refusal error
	for i, reading := range append([]reading{likeliest}, others...) {
		said, err := l.rules.judgeAll(reading.sayings(l.rules.Length))
		if i == 0 {
			refusal = err
		}
		for _, code := range said {
			if !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
		}
	}
	switch len(codes) {
	case 0:
		return "", refusal
	case 1:
		return codes[0], nil
	}
	return "", &GuessError{Fault: Ambiguous, Readings: codes}
}

// judgeAll returns a code for each saying. If one is wrong, none is trusted.
func (r Rules) judgeAll(sayings []reading) ([]Code, error) {
	codes := make([]Code, len(sayings))
	for i, saying := range sayings {
		var err error
		if codes[i], err = r.judge(saying); err != nil {
			return nil, err
		}
	}
	return codes, nil
}

// judge returns the code that a reading spells, or why it spells none.
func (r Rules) judge(pegs reading) (Code, error) {
	if len(pegs) != r.Length {
		return "", &GuessError{Fault: WrongLength, Count: len(pegs)}
	}
	for _, peg := range pegs {
		if !r.has(peg.letter) {
			return "", &GuessError{Fault: UnknownSymbol, Text: clip(peg.typed)}
		}
	}
	code := Code(pegs.letters())
	return code, r.check(code)
}

func clip(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		return string(runes[:maxQuoted-1]) + "…"
	}
	return text
}
