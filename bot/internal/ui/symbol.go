package ui

import (
	"maps"
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/game"
)

// The families of symbols, as the catalogue names them.
const (
	animals = "animals"
	Colors  = "colors"
	Digits  = "digits"
)

// FamilyOf names the family of a mode's symbols.
func FamilyOf(rules game.Rules) string {
	switch rules.Mode {
	case game.Animals:
		return animals
	case game.Numbers:
		return Digits
	}
	return Colors
}

// SymbolNames holds the symbols' letters by their names, for each language and family.
type SymbolNames map[[2]string]map[string]byte

// NewSymbolNames gathers the names of every language.
func NewSymbolNames(texts *text.Catalogue) SymbolNames {
	all := SymbolNames{}
	for _, l := range texts.Languages() {
		for _, rules := range game.Presets() {
			key := [2]string{l.Tag, FamilyOf(rules)}
			if all[key] == nil {
				all[key] = map[string]byte{}
			}
			maps.Copy(all[key], Renderer{Language: l}.LettersByName(rules))
		}
	}
	return all
}

// LettersByName holds a rule set's letters under their symbols' names.
func (r Renderer) LettersByName(rules game.Rules) map[string]byte {
	letters := map[string]byte{}
	for _, letter := range []byte(rules.Letters) {
		letters[r.SymbolName(rules, letter)] = letter
	}
	return letters
}

// In returns the names that a language has for a rule set's symbols.
func (n SymbolNames) In(l *text.Language, rules game.Rules) map[string]byte {
	return n[[2]string{l.Tag, FamilyOf(rules)}]
}

// SymbolName is a symbol's name in the language, or its digit.
func (r Renderer) SymbolName(rules game.Rules, letter byte) string {
	if family := FamilyOf(rules); family != Digits {
		return r.SayOr("symbol."+family+"."+string(rune(letter)), string(rune(letter)))
	}
	return string(rune(letter))
}

// Symbol shows one as "🐱 `C` Cat", on one line.
func (r Renderer) Symbol(rules game.Rules, letter byte) string {
	switch typed := string(rune(letter)); {
	case FamilyOf(rules) == Digits:
		return "`" + typed + "`"
	case r.WordsOnly:
		return "`" + typed + "`" + NoBreak + r.SymbolName(rules, letter)
	case r.FullScreen:
		return PegMarkup(rules, game.Code(typed)) + NoBreak + r.SymbolName(rules, letter)
	default:
		return rules.Symbol(letter).Emoji + NoBreak + "`" + typed + "`" + NoBreak + r.SymbolName(rules, letter)
	}
}

// Spelled names a code's symbols: "Cat, Dog, Ant, Tiger".
func (r Renderer) Spelled(rules game.Rules, code game.Code) string {
	names := make([]string, len(code))
	for i, letter := range []byte(code) {
		if names[i] = r.SymbolName(rules, letter); FamilyOf(rules) != Digits {
			names[i] = r.Say("symbol.listed", "letter", string(rune(letter)), "name", names[i])
		}
	}
	return strings.Join(names, ", ")
}

// Code shows a guess, or the start of one: "🐱🐶🐜🐯 `CDAT`".
func (r Renderer) Code(rules game.Rules, code game.Code) string {
	if r.WordsOnly && code != "" {
		return r.Spelled(rules, code)
	} else if r.FullScreen && code != "" {
		return PegMarkup(rules, code)
	}
	shown := make([]byte, 0, 48)
	if code != "" && FamilyOf(rules) != Digits {
		for i := range len(code) {
			shown = append(shown, rules.Symbol(code[i]).Emoji...)
		}
		shown = append(shown, ' ')
	}
	shown = append(append(shown, '`'), code...)
	for range rules.Length - len(code) {
		shown = append(shown, '?')
	}
	return string(append(shown, '`'))
}

// Legend lists the symbols, three to a line, which is what fits a phone.
func (r Renderer) Legend(rules game.Rules) string {
	if FamilyOf(rules) == Digits {
		return r.Say("symbol.digits", "last", rules.Letters[len(rules.Letters)-1:])
	}
	var out strings.Builder
	out.Grow(256)
	for i, letter := range []byte(rules.Letters) {
		switch {
		case i == 0:
		case r.WordsOnly:
			out.WriteString(", ")
		case i%3 == 0 && !r.FullScreen: // a terminal wraps them
			out.WriteByte('\n')
		default:
			out.WriteString("  ")
		}
		out.WriteString(r.Symbol(rules, letter))
	}
	return out.String()
}

// briefLegend pairs each emoji with its letter, for a board whose symbols have been named before.
func (r Renderer) briefLegend(rules game.Rules) string {
	switch {
	case FamilyOf(rules) == Digits:
		return ""
	case r.WordsOnly:
		return r.Legend(rules)
	}
	pairs := make([]string, len(rules.Letters))
	for i, symbol := range rules.Symbols() {
		pairs[i] = symbol.Emoji + "\u2060" + string(rune(symbol.Letter)) // the word joiner keeps a pair on one line
	}
	return strings.Join(pairs, " ")
}
