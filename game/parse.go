package game

import (
	"strings"
	"unicode/utf8"

	"mastermind/game/internal/parse"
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
	preset, _ := Preset(r.Mode, r.Level) // an unknown mode has no letters but those in play
	rules := parse.Rules{Symbols: r.symbolSet(), Letters: r.Letters, ModeLetters: preset.Letters, Length: r.Length, Check: r.checkPegs}
	codes, err := parse.Guess(typed, rules, names)
	if err != nil {
		return "", err
	}
	if len(codes) == 1 {
		return Code(codes[0]), nil
	}
	ambiguous := &GuessError{Fault: Ambiguous}
	for _, code := range codes {
		ambiguous.Readings = append(ambiguous.Readings, Code(code))
	}
	return "", ambiguous
}

func (r Rules) symbolSet() parse.SymbolSet {
	switch r.Mode {
	case Animals:
		return parse.Animals
	case Classic, Super:
		return parse.Colors
	case Numbers:
		return parse.Digits
	}
	return parse.LettersOnly
}

// checkPegs is check for typed pegs: it quotes an unknown symbol as the player wrote it.
func (r Rules) checkPegs(pegs []parse.Peg) error {
	if len(pegs) != r.Length {
		return &GuessError{Fault: WrongLength, Count: len(pegs)}
	}
	letters := make([]byte, len(pegs))
	for i, peg := range pegs {
		if !r.has(peg.Letter) {
			return &GuessError{Fault: UnknownSymbol, Text: shorten(peg.Typed)}
		}
		letters[i] = peg.Letter
	}
	return r.check(Code(letters))
}

func shorten(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		return string(runes[:maxQuoted-1]) + "…"
	}
	return text
}
