package ui

import (
	"strconv"
	"strings"
	"time"
	"unicode"
)

const zeroWidthSpace = '\u200b'

// What stands between words that belong together, and between the parts of a line.
const (
	NoBreak = "\u00a0"
	Dot     = " · "
)

// EscapeMarkdown makes a user's text show as it was typed: no markup, mention, link or line of its own.
func EscapeMarkdown(typed string) string {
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

// Lines joins what is not empty.
func Lines(parts ...string) string { return Join("\n", parts) }

// Paragraphs is Lines, with an empty line between them.
func Paragraphs(parts ...string) string { return Join("\n\n", parts) }

// Dotted is Lines, on one line.
func Dotted(parts ...string) string { return Join(Dot, parts) }

// Join leaves out what is empty.
func Join(separator string, parts []string) string {
	kept := make([]string, 0, 16)
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// Bold is Discord's strong emphasis, unless it is empty.
func Bold(text string) string {
	if text == "" {
		return ""
	}
	return "**" + text + "**"
}

// Small is Discord's subtext, unless it is empty.
func Small(text string) string {
	if text == "" {
		return ""
	}
	return "-# " + strings.ReplaceAll(text, "\n", "\n-# ")
}

// Titled is a text under a heading, with any small print below it.
func Titled(title, text string, smallPrint ...string) string {
	return Lines("### "+title, text, Small(Lines(smallPrint...)))
}

// Ordinal is a row's number, in a fixed-width font so that the rows line up.
func Ordinal(n, widest int) string {
	digits := strconv.Itoa(n)
	return "`" + strings.Repeat(NoBreak, max(0, len(strconv.Itoa(widest))-len(digits))) + digits + "`"
}

// Relative is a time that Discord shows as "in 2 hours".
func Relative(t time.Time) string { return Stamp(t, "R") }

// Absolute is a time that Discord shows as a date in each reader's own zone.
func Absolute(t time.Time) string { return Stamp(t, "f") }

// Stamp is a time in one of Discord's styles.
func Stamp(t time.Time, style string) string {
	return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":" + style + ">"
}

// UserMention shows a user. It notifies only those in a message's Pings.
func UserMention(id uint64) string { return "<@" + strconv.FormatUint(id, 10) + ">" }

// RoleMention shows a role. It notifies only a message's PingRole.
func RoleMention(id uint64) string { return "<@&" + strconv.FormatUint(id, 10) + ">" }

// ChannelMention links to a channel.
func ChannelMention(id uint64) string { return "<#" + strconv.FormatUint(id, 10) + ">" }

// CodeList shows names of the bot's own so that they can be copied.
func CodeList(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }
