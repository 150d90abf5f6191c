package render

import (
	"strconv"
	"strings"
	"time"
	"unicode"
)

const (
	zeroWidthSpace = '\u200b'
	noBreak        = "\u00a0"
	dot            = " · "
)

// escapeMarkdown makes a user's text show as it was typed: no markup, mention, link or line of its own.
func escapeMarkdown(typed string) string {
	var out strings.Builder
	rightToLeft := false
	for i, r := range Printable(typed) {
		switch {
		case strings.ContainsRune("\\*_~`|<>[]#", r), i == 0 && r == '-':
			out.WriteByte('\\')
		case r == '/':
			out.WriteRune(zeroWidthSpace)
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko):
			rightToLeft = true
		}
		if out.WriteRune(r); r == '@' {
			out.WriteRune(zeroWidthSpace)
		}
	}
	if rightToLeft { // isolated, or it would drag the score beside it along
		return "\u2068" + out.String() + "\u2069"
	}
	return out.String()
}

// lines joins what is not empty.
func lines(parts ...string) string { return join("\n", parts) }

func paragraphs(parts ...string) string { return join("\n\n", parts) }

func dotted(parts ...string) string { return join(dot, parts) }

func join(separator string, parts []string) string {
	kept := make([]string, 0, 16)
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

func bold(text string) string { return "**" + text + "**" }

func small(text string) string {
	if text == "" {
		return ""
	}
	return "-# " + text
}

// ordinal is a row's number, in a fixed-width font so that the rows line up.
func ordinal(n, widest int) string {
	digits := strconv.Itoa(n)
	return "`" + strings.Repeat(noBreak, max(0, len(strconv.Itoa(widest))-len(digits))) + digits + "`"
}

// relative is a time that Discord shows as "in 2 hours"; absolute, as a date in each reader's own zone.
func relative(t time.Time) string { return stamp(t, "R") }
func absolute(t time.Time) string { return stamp(t, "f") }

func stamp(t time.Time, style string) string {
	return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":" + style + ">"
}

func userMention(id uint64) string    { return "<@" + strconv.FormatUint(id, 10) + ">" }
func roleMention(id uint64) string    { return "<@&" + strconv.FormatUint(id, 10) + ">" }
func channelMention(id uint64) string { return "<#" + strconv.FormatUint(id, 10) + ">" }
