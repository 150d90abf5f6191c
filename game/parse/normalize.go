package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"mastermind/game"
)

const (
	joiner = '\u200d'
	keycap = '\u20e3'
	// foreign is what normalize makes of a letter that resembles none of A to Z.
	foreign = "?"
)

// lookalikes holds, for A to Z, the Cyrillic, Greek and small capital letters that pass for it.
var lookalikes = [26]string{
	"АаΑαᴀ", "ВвΒβʙ", "СсϹϲᴄ", "ԁᴅĐđ", "ЕеΕεᴇ", "ꜰ", "Ԍԍɢɡ", "НнΗʜ", "ІіΙιɪı", "Јјᴊ", "КкΚκᴋ", "ʟŁł", "МмΜμᴍ",
	"Νɴ", "ОоΟοᴏØø", "РрΡρᴘ", "Ԛԛ", "ʀ", "Ѕѕꜱ", "ТтΤτᴛ", "ᴜ", "Ѵѵνᴠ", "Ԝԝᴡ", "ХхΧχ", "УуҮүΥγʏ", "Ζᴢ",
}

// enclosed lists the series of boxed and circled characters that Unicode does not decompose.
var enclosed = [...]struct{ first, last, plain rune }{
	{'🇦', '🇿', 'A'}, {'🅰', '🆉', 'A'}, {'🅐', '🅩', 'A'},
	{'❶', '❾', '1'}, {'➀', '➈', '1'}, {'➊', '➒', '1'}, {'⓿', '⓿', '0'},
}

// normalize reduces a letter or digit of any style or script to ASCII capitals or a
// digit. It returns "" for every other character.
func normalize(r rune) string {
	switch {
	case 'a' <= r && r <= 'z':
		return string(r - 'a' + 'A')
	case 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
		return string(r)
	case r < utf8.RuneSelf, isBlank(r), unicode.Is(unicode.Lm, r) && norm.NFKD.IsNormalString(string(r)):
		return ""
	case r == 'ß', r == 'ẞ':
		return "SS"
	case r == 'œ', r == 'Œ':
		return "OE"
	case unicode.IsDigit(r):
		// Unicode lists each script's digits in order from its zero. Some of those runs adjoin, hence the % 10.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return string('0' + (r-zero)%10)
	}
	for _, series := range enclosed {
		if series.first <= r && r <= series.last {
			return string(series.plain + r - series.first)
		}
	}
	for i, alike := range lookalikes {
		if strings.ContainsRune(alike, r) {
			return string(rune('A' + i))
		}
	}
	// Accents, width, circles and mathematical styles all decompose around one plain character.
	plain := []rune(strings.TrimFunc(norm.NFKD.String(string(r)), func(r rune) bool { return !isAlphanumeric(r) }))
	switch {
	case len(plain) == 1 && plain[0] != r:
		return normalize(plain[0])
	case isAlphanumeric(r):
		return foreign
	}
	return ""
}

// normalizeName normalizes a name, and leaves out its spaces and hyphens.
func normalizeName(name string) string {
	var normalized strings.Builder
	for _, r := range name {
		normalized.WriteString(normalize(r))
	}
	return normalized.String()
}

// firstCluster returns the first character of text with all that clings to it:
// accents, invisible characters, a skin tone, or the ⬛ that makes a cat black.
func firstCluster(text string) string {
	previous, end := utf8.DecodeRuneInString(text)
	picture := isPicture(previous)
	for _, r := range text[end:] {
		// A joiner before one of the game's emoji is left over from pasting, and must not merge two pegs into one.
		joined := picture && previous == joiner && isPicture(r) && normalize(r) == "" &&
			letterOfEmoji(game.Animals, r) == 0 && letterOfEmoji(game.Super, r) == 0
		if !joined && !unicode.In(r, unicode.M, unicode.Cf) && (r < '🏻' || r > '🏿') {
			break
		}
		previous, end = r, end+utf8.RuneLen(r)
	}
	return text[:end]
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// isBlank reports the letters and signs that show nothing: Hangul fillers and empty Braille.
func isBlank(r rune) bool { return strings.ContainsRune("\u115f\u1160\u3164\uffa0\u2800", r) }

// isPicture reports whether a character is an emoji or the like. Arrows and rules only separate.
func isPicture(r rune) bool {
	switch {
	case r < '⌀', '─' <= r && r <= '▟', '➔' <= r && r <= '➾', r == '\ufffc', r == utf8.RuneError, isBlank(r):
		return false
	case '◻' <= r && r <= '◾', '🀀' <= r && r <= '\U0001faff':
		return true
	}
	return unicode.Is(unicode.So, r)
}
