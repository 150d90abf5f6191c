package chat

import (
	"strings"
	"unicode"
)

// Visible reports whether a text shows anything. Discord allows names that do not.
func Visible(text string) bool {
	const blanks = "\u2800\ufffc\U0001d159\U00013441\U00013442" // empty Braille, a missing object, a headless note, blank hieroglyphs
	return strings.ContainsFunc(text, func(r rune) bool {
		// The Hangul fillers are letters, but among those that are to be ignored.
		return !unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point) && !strings.ContainsRune(blanks, r)
	})
}
