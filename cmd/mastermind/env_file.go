package main

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"
)

const maxEnvFileSize = 1 << 20

var (
	// assignment also matches the forms of sh, cmd and PowerShell.
	assignment = regexp.MustCompile(`^(?i:export +|set +|\$env:)?([A-Za-z_][\w.-]*) *(?:=|:( |$))(.*)$`)
	firstWord  = regexp.MustCompile(`[A-Za-z][\w-]*`)
	lineEnd    = regexp.MustCompile(`\r\x00?\n|[\r\n]`)
	// padded is ASCII with a zero beside each character, which is how PowerShell's >> adds a line to any file.
	padded = regexp.MustCompile(`^\x00?(?:[\t -~]\x00)*[\t -~]?$|^\x00?#`)
)

// envFile is a settings file, read as far as it can be.
type envFile struct {
	entries  map[string]entry
	badLines []error  // lines that belong to no setting
	unknown  []string // the origins of well-formed lines that name no setting
}

// readEnvFile reads a settings file, which need not exist.
func readEnvFile(path string) (envFile, error) {
	text, err := readTextFile(path, maxEnvFileSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return envFile{}, nil
	case errors.Is(err, errTooLarge):
		return envFile{}, fmt.Errorf("%s is over 1 MiB, too large for a settings file", path)
	case err != nil:
		return envFile{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	return parseEnvFile(path, text), nil // only a value is refused for bytes that are not UTF-8
}

// parseEnvFile takes each line by itself, so that a broken one can be named and spoils no other. Given
// the whole file, godotenv would stop at set NAME=value, with an error that quotes the rest, token and all.
func parseEnvFile(path, text string) envFile {
	file := envFile{entries: map[string]entry{}}
	var (
		blank    string // a setting that the last line left empty
		inQuotes bool   // inside another program's quoted value of several lines
	)
	for i, line := range lineEnd.Split(text, -1) {
		if padded.MatchString(line) {
			line = strings.ReplaceAll(line, "\x00", "")
		}
		line = tidy(line)
		if line == "" {
			continue
		}
		origin, missingValue := fmt.Sprintf("%s, line %d", path, i+1), blank
		blank = ""
		name, raw, ok := splitLine(line)
		switch {
		case line[0] == '#':
		case inQuotes && !isSetting(name):
			inQuotes = !strings.ContainsAny(line, `"'`)
		case ok:
			e := file.parseValue(name, raw)
			e.origin = origin
			inQuotes = errors.Is(e.err, errQuotes) && !isSetting(name)
			if !isSetting(name) {
				file.unknown = append(file.unknown, origin)
			}
			if e.isSet() {
				file.entries[name] = e
			} else if isSetting(name) {
				blank = name
			}
		case isSetting(name) && strings.ContainsRune(line, utf8.RuneError):
			file.entries[name] = entry{origin: origin, err: errEncoding}
		case isSetting(name):
			file.entries[name] = entry{origin: origin, err: errors.New("must be followed by = and its value")}
		case missingValue != "":
			file.entries[missingValue] = entry{origin: origin, err: errors.New("must have its value on the same line as its name")}
		default:
			file.badLines = append(file.badLines, fmt.Errorf("%s is neither NAME=value, as in DISCORD_TOKEN=…, nor a comment starting with #; if it looks right, save the file as UTF-8", origin))
		}
	}
	return file
}

// splitLine splits NAME=value. Of any other line, it returns the first word.
func splitLine(line string) (name, raw string, ok bool) {
	canonical := func(name string) string { return strings.ToUpper(strings.ReplaceAll(name, "-", "_")) }
	// On Windows, echo "NAME=value" writes the quotes too, and set "NAME=value" is the usual form.
	match := assignment.FindStringSubmatch(unquote(strings.TrimPrefix(line, "set ")))
	if match == nil {
		return canonical(firstWord.FindString(line)), "", false
	}
	return canonical(match[1]), match[2] + match[3], true
}

// parseValue reads what follows the equals sign. Only in a file is \$ an escape, and a # right after the sign a comment.
func (f envFile) parseValue(name, raw string) entry {
	const dollar = "\uFDD0" // Unicode keeps it free for such use
	e := readValue(" "+strings.ReplaceAll(raw, `\$`, dollar), lookUp(f.entries))
	if !isSetting(name) && (errors.Is(e.err, errUnset) || errors.Is(e.err, errPlaceholder)) && !strings.Contains(e.written, "${") {
		e.value, e.err = e.written, nil // such as a password that starts with $
	}
	e.value, e.written = strings.ReplaceAll(e.value, dollar, "$"), strings.ReplaceAll(e.written, dollar, "$")
	return e
}
