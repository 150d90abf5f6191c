package parse

import (
	"slices"
	"strings"

	"mastermind/game"
)

// alias is what else people call a symbol, and the emoji that they pick for it.
type alias struct {
	letter byte
	names  string // normalized, with spaces between; the first is the symbol's own
	emoji  string
}

var (
	animalAliases = []alias{
		{'A', "ANT", "🐜"},
		{'B', "BEAR TEDDY TEDDYBEAR POLARBEAR", "🐻🧸"},
		{'C', "CAT KITTY KITTIES KITTEN", "🐱🐈😺😸😹😻😼😽🙀😿😾"},
		{'D', "DOG PUPPY PUPPIES DOGGY POODLE", "🐶🐕🐩🦮"},
		{'E', "EMU DODO OSTRICH", "🦤"},
		{'G', "GOAT", "🐐"},
		{'L', "LIZARD GECKO", "🦎"},
		{'M', "MONKEY APE", "🐵🐒🙈🙉🙊"},
		{'P', "PARROT", "🦜"},
		{'R', "RABBIT BUNNY BUNNIES HARE", "🐰🐇"},
		{'S', "SNAKE SERPENT", "🐍"},
		{'T', "TIGER", "🐯🐅"},
	}
	colorAliases = []alias{
		{'R', "RED", "🔴🟥❤♥"},
		{'Y', "YELLOW GOLD", "🟡🟨💛"},
		{'G', "GREEN", "🟢🟩💚"},
		{'O', "ORANGE", "🟠🟧🧡🔶🔸🍊"},
		{'V', "VIOLET PURPLE LILAC", "🟣🟪💜"},
		{'B', "BLUE", "🔵🟦💙🔷🔹🩵"},
		{'M', "MAROON BROWN BURGUNDY", "🟤🟫🤎"},
		{'W', "WHITE", "⚪⬜🤍◻◽▫"},
	}
	digitAliases = []alias{
		{'0', "ZERO NOUGHT", ""}, {'1', "ONE", ""}, {'2', "TWO", ""}, {'3', "THREE", ""}, {'4', "FOUR", ""},
		{'5', "FIVE", ""}, {'6', "SIX", ""}, {'7', "SEVEN", ""}, {'8', "EIGHT", ""}, {'9', "NINE", ""},
	}

	// shortcodes holds the emoji whose shortcode does not name their symbol.
	shortcodes = map[string]rune{
		"HEART": '❤', "HEARTS": '♥', "TANGERINE": '🍊', "PARKING": '🅿', "O2": '🅾',
		"SEE_NO_EVIL": '🙈', "HEAR_NO_EVIL": '🙉', "SPEAK_NO_EVIL": '🙊',
	}
)

func aliases(mode game.Mode) []alias {
	switch mode {
	case game.Animals:
		return animalAliases
	case game.Classic, game.Super:
		return colorAliases
	case game.Numbers:
		return digitAliases
	}
	return nil
}

// letterOfEmoji returns the letter of the symbol that an emoji shows, or 0.
func letterOfEmoji(mode game.Mode, emoji rune) byte {
	for _, symbol := range aliases(mode) {
		if strings.ContainsRune(symbol.emoji, emoji) {
			return symbol.letter
		}
	}
	return 0
}

// lexicon knows the names of one mode's symbols, in English and in one player's language.
type lexicon struct {
	rules          game.Rules
	letters        string          // of the symbols in play, and the mode's others
	local, english map[string]byte // by normalized name
	longest        int             // the length of the longest name, with a plural ending
}

func newLexicon(rules game.Rules, names map[string]byte) lexicon {
	// A letter of the mode that is not in play still reads as a letter, so that the refusal can name it.
	usual, _ := game.Preset(rules.Mode, rules.Level) // an unknown mode has no letters but those in play
	l := lexicon{
		rules: rules, letters: rules.Letters + usual.Letters,
		local: make(map[string]byte, len(names)), english: make(map[string]byte, 32),
	}
	for _, symbol := range aliases(rules.Mode) {
		for name := range strings.FieldsSeq(symbol.names) {
			l.english[name], l.longest = symbol.letter, max(l.longest, len(name))
		}
	}
	for name, letter := range names {
		name = normalizeName(name)
		if len(name) < 2 || strings.Contains(name, foreign) {
			continue
		}
		// When two names normalize to the same word, the symbol that is in play gets it. If both are, neither does.
		if rival, taken := l.local[name]; taken && rival != letter {
			if rival != 0 && !rules.Has(rival) {
				l.local[name] = letter
			} else if rules.Has(letter) {
				l.local[name] = 0
			}
			continue
		}
		l.local[name], l.longest = letter, max(l.longest, len(name))
	}
	l.longest += len("ES")
	return l
}

// name returns the letter of the symbol that a normalized word names.
func (l lexicon) name(word string, plurals bool) (byte, bool) {
	if letter, ok := l.local[word]; ok {
		return letter, true
	}
	if letter, ok := l.english[word]; ok || !plurals {
		return letter, ok
	}
	for _, ending := range []string{"S", "ES", "N", "EN", "E"} {
		stem, cut := strings.CutSuffix(word, ending)
		if letter, ok := l.local[stem]; cut && ok {
			return letter, true
		}
		if letter, ok := l.english[stem]; cut && ok && strings.HasSuffix(ending, "S") {
			return letter, true
		}
	}
	return 0, false
}

// shortcode returns the letter that a shortcode such as CAT2, RED_CIRCLE or
// REGIONAL_INDICATOR_C stands for, or 0.
func (l lexicon) shortcode(name string) byte {
	if emoji, ok := shortcodes[name]; ok {
		if letter := normalize(emoji); letter != "" {
			return letter[0]
		}
		return letterOfEmoji(l.rules.Mode, emoji)
	}
	parts := strings.Split(name, "_")
	var named []byte
	for _, part := range parts {
		if letter, ok := l.name(strings.TrimRight(part, "0123456789"), true); ok {
			named = append(named, letter)
		}
	}
	switch last := parts[len(parts)-1]; {
	case len(slices.Compact(named)) == 1:
		return named[0]
	case len(named) == 0 && len(last) == 1:
		return last[0]
	}
	return 0
}

// isAllLetters reports whether every character of a normalized word is a symbol's letter.
func (l lexicon) isAllLetters(word string) bool { return strings.Trim(word, l.letters) == "" }
