package main

import (
	"errors"
	"os"
	"regexp"
	"strings"
)

const (
	maxExpandedSize = 4096
	maxNesting      = 8
)

var (
	// bracedReference is ${NAME} or one of its forms such as ${NAME:-default}, with no other inside it.
	bracedReference = regexp.MustCompile(`\$\{(\w+)(?:(:?[-=+?])([^{}]*))?\}`)
	// bareReference is $NAME, $env:NAME or %NAME%. In the middle of a word, a $ is more likely a password's.
	bareReference = regexp.MustCompile(`(^|[/:@._ -])\$(?:(?i:env):)?([A-Za-z_]\w*)|%([A-Za-z_]\w{2,})%`)
	// placeholder is what only a shell, a template or a hosting platform could have filled in. A URL's password may hold $(.
	placeholder = regexp.MustCompile(`\$\{|\{\{|^[^:]*\$\(|\$\([A-Z_]+\)`)

	errUnset       = errors.New("refers to a ${NAME} that is not set, or is too long: put the value in single quotes to keep it as it is")
	errPlaceholder = errors.New("holds a placeholder such as $(…) or ${{…}} that nothing has filled in: write the value itself, or put it in single quotes to keep it as it is")
)

// variables gives a name's value, and whether it is set.
type variables func(name string) (value string, set bool)

// lookUp finds what a reference names: in the environment, or else among the entries read so far.
func lookUp(entries map[string]entry) variables {
	return func(name string) (string, bool) {
		raw, set := os.LookupEnv(name)
		// docker --env-file leaves DATABASE=${DATABASE:-games.db} pointing at itself.
		if strings.Contains(raw, "${"+name+":") || strings.Contains(raw, "${"+name+"-") || strings.Contains(raw, "${"+name+"}") {
			raw, set = "", false
		}
		if value, _ := bareValue(raw); value != "" { // a password may begin with a quote
			return value, true
		}
		// A value in the wrong encoding passes its fault on, so that no default takes its place.
		if e, found := entries[strings.ToUpper(name)]; found && (e.err == nil || errors.Is(e.err, errEncoding)) {
			return e.value, true
		}
		return "", set
	}
}

// expand fills in references as a shell or Compose would.
func (v variables) expand(value string) (string, error) {
	// Nested references are filled in from the inside. One that is unset fails only if it is needed.
	const unset = "\x04"
	for range maxNesting {
		size := len(value)
		value = bracedReference.ReplaceAllStringFunc(value, func(match string) string {
			m := bracedReference.FindStringSubmatch(match)
			found, ok := v.resolve(m[1], m[2], m[3])
			size += len(found)
			if !ok || size > maxExpandedSize {
				return unset
			}
			return found
		})
	}
	// In a URL, % and $ may belong to the password.
	isURL, size := strings.Contains(value, "://"), len(value)
	value = bareReference.ReplaceAllStringFunc(value, func(match string) string {
		m := bareReference.FindStringSubmatch(match)
		found, _ := v(m[2] + m[3])
		size += len(found)
		switch {
		case found != "" && size <= maxExpandedSize:
			return m[1] + found
		case isURL:
			return match
		}
		return unset
	})
	switch {
	case strings.Contains(value, unset):
		return "", errUnset
	case placeholder.MatchString(value):
		return "", errPlaceholder
	}
	return value, nil
}

// resolve gives the value of ${name}, or with an operator such as :- that of ${name:-word}.
func (v variables) resolve(name, operator, word string) (value string, ok bool) {
	value, set := v(name)
	if operator == "" || operator[0] == ':' {
		set = value != ""
	}
	switch strings.TrimPrefix(operator, ":") {
	case "-", "=":
		if !set {
			return unquote(word), true
		}
	case "+":
		if set {
			return unquote(word), true
		}
		return "", true
	}
	return value, set
}
