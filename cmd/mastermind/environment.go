package main

import (
	"os"
	"regexp"
	"strings"
)

var (
	quotedValue = regexp.MustCompile(`^("[^"]*"|'[^']*') *(?:#.*)?$`)
	// comment matches a trailing comment. A value such as "#1.db" is not one, unless a space came before it.
	comment = regexp.MustCompile(`(?:[\s\pZ]#|^#(?:\s|$))(?s:.*)`)
)

// bareValue drops the comment and the quotes that docker --env-file passes on. Single quotes make it literal.
func bareValue(raw string) (value string, literal bool) {
	if m := quotedValue.FindStringSubmatch(tidy(raw)); m != nil {
		return unquote(m[1]), m[1][0] == '\''
	}
	return unquote(tidy(comment.ReplaceAllString(raw, ""))), false
}

// lookUp finds what a reference names: in the environment, or else among the entries read so far.
func lookUp(entries map[string]entry) variables {
	return func(name string) (string, bool) {
		raw, set := os.LookupEnv(name)
		// docker --env-file leaves DATABASE=${DATABASE:-games.db} pointing at itself.
		if strings.Contains(raw, "${"+name+":") || strings.Contains(raw, "${"+name+"-") || strings.Contains(raw, "${"+name+"}") {
			raw, set = "", false
		}
		if value, _ := bareValue(raw); value != "" {
			return value, true
		}
		if e, found := entries[strings.ToUpper(name)]; found && e.err == nil {
			return e.value, true
		}
		return "", set
	}
}

// readEnvironment reads one variable as a line of a settings file is read.
func readEnvironment(name string, entries map[string]entry) entry {
	raw := os.Getenv(name)
	value, literal := bareValue(raw)
	e := entry{value: value, written: unquote(tidy(raw)), origin: "the environment"}
	switch {
	case literal:
	case strings.HasPrefix(value, `"`), strings.HasPrefix(value, "'"):
		e.value, e.err = "", errQuotes
	default:
		e.value, e.err = lookUp(entries).expand(value)
	}
	return e
}
