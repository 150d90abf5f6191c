package console

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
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
	yellow    = style{"33", "39"}
	cyan      = style{"36", "39"}

	escapeSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// neutral keeps text from driving the terminal or reordering what follows it.
func neutral(text string) string {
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

// columns estimates how wide text is. Terminals disagree on some emoji.
func columns(text string) int {
	total := 0
	for _, r := range escapeSequence.ReplaceAllString(text, "") {
		switch kind := width.LookupRune(r).Kind(); {
		case r == '\ufe0f': // makes an emoji of a narrow character
			total++
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			total += 2
		default:
			total++
		}
	}
	return total
}

// flow joins words into lines of at most limit columns, or into one if limit is not positive.
func flow(words []string, gap string, limit int) []string {
	var lines []string
	for i, word := range words {
		if i == 0 || limit > 0 && columns(lines[len(lines)-1]+gap+word) > limit {
			lines = append(lines, word)
		} else {
			lines[len(lines)-1] += gap + word
		}
	}
	return lines
}

// wrap breaks text at spaces, and starts every line with a margin.
func wrap(text, margin string, limit int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, line := range flow(strings.Split(paragraph, " "), " ", limit-columns(margin)) {
			lines = append(lines, strings.TrimRight(margin+line, " "))
		}
	}
	return lines
}
