// Package when reads lengths of time and moments as people write them, in
// English, German, French, Spanish and Portuguese.
package when

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxTyped = 200 // bytes

// symbols are replaced before Unicode's rules can turn 1½ into 11/2.
var symbols = strings.NewReplacer(" ½", ".5", "½", ".5", "¼", ".25", "¾", ".75", "ß", "ss", "°", "o", "´", "")

// plain returns a text in lower case, with single spaces, and without accents,
// quotes or markup. One that is too long becomes empty.
func plain(typed string) string {
	if len(typed) > maxTyped {
		return ""
	}
	typed = strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf, unicode.Quotation_Mark), strings.ContainsRune("`*_|!?¿¡\\", r):
			return -1
		case strings.ContainsRune("()[];•·∙", r):
			return ' '
		case r == '−', unicode.Is(unicode.Pd, r):
			return '-'
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(symbols.Replace(typed)))
	return strings.Join(strings.Fields(typed), " ")
}

// number reads a few digits that a pattern has matched. A part that was left out is 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
