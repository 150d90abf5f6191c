package markup

import (
	"strings"
	"unicode"
)

// style is the pair of SGR parameters that begin and end it.
type style struct{ on, off string }

var (
	bold      = style{"1", "22"}
	faint     = style{"2", "22"}
	italic    = style{"3", "23"}
	underline = style{"4", "24"}
	inverse   = style{"7", "27"}
	struck    = style{"9", "29"}
)

// Neutral keeps text from driving the terminal or reordering what follows it.
func Neutral(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case r == '\u200b', unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
