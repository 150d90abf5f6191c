package bot

import (
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/game"
)

// The families of symbols, as the catalogue names them.
const (
	animals = "animals"
	colors  = "colors"
	digits  = "digits"
)

func familyOf(rules game.Rules) string {
	switch rules.Mode {
	case game.Animals:
		return animals
	case game.Numbers:
		return digits
	}
	return colors
}

// symbolNames holds the letters by their names, for each language and family.
type symbolNames map[[2]string]map[string]byte

func newSymbolNames(texts *text.Catalogue) symbolNames {
	all := symbolNames{}
	for _, l := range texts.Languages() {
		for _, rules := range game.Presets() {
			key := [2]string{l.Tag, familyOf(rules)}
			if all[key] == nil {
				all[key] = map[string]byte{}
			}
			for _, letter := range []byte(rules.Letters) {
				all[key][voice{Language: l}.symbolName(rules, letter)] = letter
			}
		}
	}
	return all
}

// reader reads a code with the names of the player's language or, failing that, of the shared board's.
func (r *router) reader(c *call, typed string) func(game.Rules) (game.Code, error) {
	return func(rules game.Rules) (game.Code, error) {
		code, err := rules.Parse(typed, r.names[[2]string{c.own().Tag, familyOf(rules)}])
		if err != nil {
			if code, err := rules.Parse(typed, r.names[[2]string{c.shared().Tag, familyOf(rules)}]); err == nil {
				return code, nil
			}
		}
		return code, err
	}
}

func (v voice) symbolName(rules game.Rules, letter byte) string {
	if family := familyOf(rules); family != digits {
		return v.SayOr("symbol."+family+"."+string(rune(letter)), string(rune(letter)))
	}
	return string(rune(letter))
}

// symbol shows one as "🐱 `C` Cat", on one line.
func (v voice) symbol(rules game.Rules, letter byte) string {
	switch typed := string(rune(letter)); {
	case familyOf(rules) == digits:
		return "`" + typed + "`"
	case v.wordsOnly:
		return "`" + typed + "`" + noBreak + v.symbolName(rules, letter)
	default:
		return rules.Symbol(letter).Emoji + noBreak + "`" + typed + "`" + noBreak + v.symbolName(rules, letter)
	}
}

// spelled names a code's symbols: "Cat, Dog, Ant, Tiger".
func (v voice) spelled(rules game.Rules, code game.Code) string {
	names := make([]string, len(code))
	for i, letter := range []byte(code) {
		if names[i] = v.symbolName(rules, letter); familyOf(rules) != digits {
			names[i] = v.Say("symbol.listed", "letter", string(rune(letter)), "name", names[i])
		}
	}
	return strings.Join(names, ", ")
}

// code shows a guess, or the start of one: "🐱🐶🐜🐯 `CDAT`".
func (v voice) code(rules game.Rules, code game.Code) string {
	if v.wordsOnly && code != "" {
		return v.spelled(rules, code)
	}
	shown := make([]byte, 0, 48)
	if code != "" && familyOf(rules) != digits {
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

// legend lists the symbols, three to a line, which is what fits a phone.
func (v voice) legend(rules game.Rules) string {
	if familyOf(rules) == digits {
		return v.Say("symbol.digits")
	}
	var out strings.Builder
	out.Grow(256)
	for i, letter := range []byte(rules.Letters) {
		switch {
		case i == 0:
		case v.wordsOnly:
			out.WriteString(", ")
		case i%3 == 0:
			out.WriteByte('\n')
		default:
			out.WriteString("  ")
		}
		out.WriteString(v.symbol(rules, letter))
	}
	return out.String()
}
