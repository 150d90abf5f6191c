package ui

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// harmless matches the markup that ends by itself, and neither pings nor hides an address.
	harmless = regexp.MustCompile(`^(?:` + strings.Join([]string{
		`<#\d+>`, `</[\pL\pN_ -]+:\d+>`, `<id:[a-z-]+>`, // a channel, a command, a page of the server
		`<a?:\w+:\d+>`, `:[a-z\d]+(?:_[a-z\d]+)+:`, // emoji
		`<t:-?\d+(?::[a-zA-Z])?>`,
		"\\\\[!-/:-?[-`{-~]", // the writer's own escape, but of no @
	}, "|") + `)`)
	inlineCode = regexp.MustCompile("^`[^`<>@[\\]\\\\]+`")
	linkStart  = regexp.MustCompile(`^https?://[\pL\pN]`)
	emphasis   = regexp.MustCompile(`^(?:\*{1,3}|_{1,3}|~~|\|\|)$`)
)

// Prose shows what a moderator wrote, on one line, with its links, channels, emoji, times and emphasis. It
// pings nobody, disguises no link, and leaves nothing open that the bot's next words could close.
// It at most doubles a text's length, so that nothing has to be cut.
func Prose(typed string) string {
	var w proseWriter
	for rest := Printable(typed); rest != ""; {
		size := w.write(rest)
		w.last, _ = utf8.DecodeLastRuneInString(rest[:size])
		rest = rest[size:]
	}
	// However it is spelled, a disguised link has these two side by side.
	return strings.ReplaceAll(strings.Join(w.parts, ""), "](", "]"+string(zeroWidthSpace)+"(")
}

type proseWriter struct {
	parts []string
	open  []opening
	last  rune // of what has been read

	inLink    bool // Discord takes all up to the next space for the address, even a backslash
	bracketed bool // the link stands in <>
	inHost    bool // where an @ would put a false name before the true one
	loneTick  bool // a backtick was escaped, and its partner must not open code
}

// opening is a mark of emphasis. Its part stays escaped until the mark is closed.
type opening struct {
	mark string
	part int
}

func (w *proseWriter) add(part string, size int) int {
	w.parts = append(w.parts, part)
	return size
}

// write takes one piece off the start of a text, and returns its size.
func (w *proseWriter) write(text string) int {
	r, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune("*_~|", r) {
		return w.writeMarks(text)
	}
	if w.inLink && !strings.ContainsRune(" <>`\\", r) {
		if w.inHost = w.inHost && (r != '/' || w.last == ':' || w.last == '/'); callsEveryone(text) || r == '@' && w.inHost {
			return w.add("%40", size)
		}
		return w.add(text[:size], size)
	}
	if w.inLink {
		w.inLink = false
		if r == '>' && w.bracketed {
			return w.add(">", size)
		} else if r != ' ' {
			w.add(" ", 0)
		}
	}
	if r == '`' {
		// Emphasis around code could end inside it.
		if span := inlineCode.FindString(text); span != "" && !w.loneTick && (len(w.open) == 0 || !strings.ContainsAny(span, "*_~|")) {
			return w.add(span, len(span))
		}
		w.loneTick = !w.loneTick
	}
	switch markup := harmless.FindString(text); {
	case markup != "":
		return w.add(markup, len(markup))
	case linkStart.MatchString(strings.TrimPrefix(text, "<")):
		w.inLink, w.inHost, w.bracketed = true, true, r == '<'
	case callsEveryone(text), r == '@' && w.last == '<':
		return w.add("@"+string(zeroWidthSpace), size)
	case strings.ContainsRune("\\`<>[]#", r), r == '-' && w.last == 0:
		w.add(`\`, 0)
	}
	return w.add(text[:size], size)
}

func callsEveryone(text string) bool {
	return strings.HasPrefix(text, "@everyone") || strings.HasPrefix(text, "@here")
}

// writeMarks is write for a text that starts with a run of marks, such as ** or ||.
func (w *proseWriter) writeMarks(text string) int {
	after := strings.TrimLeft(text, text[:1])
	run := text[:len(text)-len(after)]
	next, _ := utf8.DecodeRuneInString(after)
	for i, o := range slices.Backward(w.open) {
		// Three stars can close two marks, as in "**a *b***".
		if (o.mark == run || len(run) == 3 && strings.HasPrefix(run, o.mark)) && flanks(o.mark, w.last, next) {
			w.parts[o.part], w.open, w.inLink = o.mark, w.open[:i], false
			return w.add(o.mark, len(o.mark))
		}
	}
	isOpen := slices.ContainsFunc(w.open, func(o opening) bool { return o.mark == run })
	switch {
	case w.inLink && isOpen && run == "_": // or the closing one would become part of the address
		return w.add("%5F", len(run))
	case w.inLink:
		return w.add(run, len(run))
	case emphasis.MatchString(run) && !isOpen && w.last != rune(run[0]) && flanks(run, next, w.last):
		w.open = append(w.open, opening{run, len(w.parts)})
	}
	return w.add(strings.Repeat(`\`+run[:1], len(run)), len(run))
}

// flanks reports whether Discord takes a mark for one, given the characters on the side of its text and on the other.
// Neither "2 * 3 * 4" nor "snake_case_name" has any.
func flanks(mark string, inside, outside rune) bool {
	switch mark {
	case "*", "***":
		return inside != ' '
	case "_", "___":
		return !unicode.In(outside, unicode.L, unicode.N)
	}
	return true
}
