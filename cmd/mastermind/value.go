package main

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"unicode"

	"github.com/joho/godotenv"
)

var (
	errQuotes   = errors.New("has a quote that is not closed, or text after the closing one")
	errControl  = errors.New("holds control characters: save the file as UTF-8")
	errEncoding = errors.New("holds an accent or another character that is not in UTF-8: save the file as UTF-8")

	// comment matches a trailing comment. A value such as "#1.db" is not one, unless a space came before it.
	comment = regexp.MustCompile(`(?:[\s\pZ]#|^#(?:\s|$))(?s:.*)`)
)

// environmentRank is above those of the two settings files.
const environmentRank = 3

// entry is what one place says about one setting. No error ever quotes a
// value or a line, since either may hold the token.
type entry struct {
	value   string
	written string // the value with its references left in, and in the environment its comment too
	origin  string // "config.env, line 3"
	rank    int    // of its source, where the higher wins; 0 if no source sets it
	err     error  // why the value could not be read
}

// isSet counts a value that could not be read, so that no default takes its place.
func (e entry) isSet() bool { return e.value != "" || e.err != nil }

// readEnvironment reads one variable as a line of a settings file is read, since
// docker --env-file passes quotes, comments and references on as they are written.
func readEnvironment(name string, entries map[string]entry) entry {
	raw := os.Getenv(name)
	e := readValue(raw, lookUp(entries))
	e.written, e.origin, e.rank = unquote(tidy(raw)), "the environment", environmentRank
	return e
}

// readValue reads what follows an equals sign. Single quotes turn references off.
func readValue(raw string, known variables) entry {
	written, err := bareValue(raw)
	e := entry{value: written, written: written, err: err}
	if err == nil && !strings.HasPrefix(tidy(raw), "'") {
		e.value, e.err = known.expand(written)
	}
	if strings.ContainsRune(e.value, unicode.ReplacementChar) {
		e.err = errEncoding
	}
	return e
}

// bareValue drops the comment and the quotes.
func bareValue(raw string) (string, error) {
	text := tidy(raw)
	if !strings.HasPrefix(text, `"`) && !strings.HasPrefix(text, "'") {
		// godotenv takes a lone comment for the value, and starts a comment at the last #.
		text = tidy(comment.ReplaceAllString(raw, ""))
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return text, errControl
	}
	// Control characters stand in for \ and $, or godotenv would drop the backslashes of a Windows path, and
	// turn a password's $WORD and every reference to the environment into nothing.
	parsed, err := godotenv.Unmarshal("VALUE=" + strings.NewReplacer(`\`, "\x01", "$", "\x02").Replace(text) + "\n")
	if err != nil || len(parsed) != 1 {
		return text, errQuotes // godotenv's own error quotes the value
	}
	return unquote(strings.TrimSpace(strings.NewReplacer("\x01", `\`, "\x02", "$").Replace(parsed["VALUE"]))), nil
}

// tidy undoes what word processors, web pages and editors add to pasted text.
func tidy(text string) string {
	var last rune
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		joins := last > unicode.MaxLatin1 && unicode.Is(unicode.Join_Control, r)
		last = r
		switch {
		case joins: // part of a word or an emoji in a file's name
		case unicode.Is(unicode.Cf, r), r == 0x1A: // byte-order marks, zero-width spaces, DOS's end of file
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, text))
}

// unquote removes one pair of quotes, straight or curly.
func unquote(text string) string {
	for _, pair := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"„", "“"}, {"‘", "’"}, {"«", "»"}, {"`", "`"}} {
		if rest, opens := strings.CutPrefix(text, pair[0]); opens {
			if inner, closes := strings.CutSuffix(rest, pair[1]); closes {
				return strings.TrimSpace(inner)
			}
		}
	}
	return text
}
