package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"mastermind/bot/internal/chat"
)

// Printable drops what hides in a text or steers the text around it, and makes all space plain.
// It keeps what shapes letters and emoji. A text that shows nothing becomes "".
func Printable(typed string) string {
	if !chat.Visible(typed) {
		return ""
	}
	inFlag := false // tags spell the region of a flag, and anywhere else a hidden message
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		inFlag = r == '🏴' || inFlag && '\U000e0020' <= r && r <= '\U000e007f'
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) && !inFlag && !shapes(r):
			return -1
		}
		return r
	}, typed))
}

// shapes reports whether a format character is part of how a word is written.
func shapes(r rune) bool {
	const mongolianVowelSeparator = '\u180e'
	return r == mongolianVowelSeparator || unicode.In(r, unicode.Join_Control, unicode.Prepended_Concatenation_Mark)
}

// Shorten cuts a text to so many code points, but never within a flag or another character that is made of several.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	end, room := 0, most-1
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		if room -= len(characters.Runes()); room < 0 {
			break
		}
		_, end = characters.Positions()
	}
	return text[:end] + "…"
}
