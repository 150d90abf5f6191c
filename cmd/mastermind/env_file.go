package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode"

	"github.com/joho/godotenv"
)

const maxEnvFileSize = 1 << 20

var (
	// assignment also matches the forms of sh, cmd and PowerShell.
	assignment = regexp.MustCompile(`^(?i:export +|set +|\$env:)?([A-Za-z_][\w.-]*) *(?:=|:( |$))(.*)$`)
	firstWord  = regexp.MustCompile(`[A-Za-z][\w-]*`)
)

// entry is what one place says about one setting. No error ever quotes a
// value or a line, since either may hold the token.
type entry struct {
	value   string
	written string // the value with its comment and any references but ${NAME} left in
	origin  string // "config.env, line 3"
	err     error  // why the value could not be read
}

// isSet counts a value that could not be read, so that no default takes its place.
func (e entry) isSet() bool { return e.value != "" || e.err != nil }

// envFile is a settings file, read as far as it can be.
type envFile struct {
	entries  map[string]entry
	badLines []error  // lines that belong to no setting
	unknown  []string // the origins of well-formed lines that name no setting
}

// readEnvFile reads a settings file, which need not exist.
func readEnvFile(path string) (envFile, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return envFile{}, nil
	} else if err != nil {
		return envFile{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxEnvFileSize+1))
	if err != nil {
		return envFile{}, fmt.Errorf("cannot read the settings: %w", err)
	}
	if len(data) > maxEnvFileSize {
		return envFile{}, fmt.Errorf("%s is over 1 MiB, too large for a settings file", path)
	}
	return parseEnvFile(path, data), nil
}

// parseEnvFile takes each line by itself, so that a broken one can be named and spoils no other.
func parseEnvFile(path string, data []byte) envFile {
	file := envFile{entries: map[string]entry{}}
	var (
		blank    string // a setting that the last line left empty
		inQuotes bool   // inside another program's quoted value of several lines
	)
	for i, line := range decodeLines(data) {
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
		case isSetting(name):
			file.entries[name] = entry{origin: origin, err: errors.New("must be followed by = and its value")}
		case missingValue != "":
			file.entries[missingValue] = entry{origin: origin, err: errors.New("must have its value on the same line as its name")}
		default:
			file.badLines = append(file.badLines, fmt.Errorf("%s is neither NAME=value, as in DISCORD_TOKEN=…, nor a comment starting with #", origin))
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

var errQuotes = errors.New("has a quote that is not closed, or text after the closing one")

// parseValue reads what follows the equals sign.
func (f envFile) parseValue(name, raw string) entry {
	if strings.ContainsFunc(raw, unicode.IsControl) {
		return entry{err: errors.New("holds control characters: save the file as UTF-8")}
	}
	raw = strings.TrimSpace(raw)
	if !strings.HasPrefix(raw, `"`) && !strings.HasPrefix(raw, "'") {
		// godotenv takes a lone comment for the value, and starts a comment at the last #.
		raw, _, _ = strings.Cut(" "+raw, " #")
	}
	// Hide \ and $ behind control characters, or godotenv would drop the backslashes of a Windows path and expand
	// a password's $WORD.
	hidden := strings.NewReplacer(`\$`, "\x01", `\`, "\x02").Replace(raw)
	parsed, err := godotenv.Unmarshal("VALUE=" + strings.ReplaceAll(hidden, "$", "\x03") + "\n")
	if err != nil || len(parsed) != 1 {
		return entry{err: errQuotes}
	}
	restore := func(value string) string {
		return unquote(strings.TrimSpace(strings.NewReplacer("\x01", "$", "\x02", `\`).Replace(value)))
	}
	value, known := strings.ReplaceAll(parsed["VALUE"], "\x03", "$"), lookUp(f.entries)
	if strings.HasPrefix(raw, "'") {
		return entry{value: restore(value), written: restore(value)}
	}
	expanded, err := known.expand(value)
	written := known.expandPlain(value)
	if !isSetting(name) && err != nil && !strings.Contains(written, "${") {
		expanded, err = written, nil // such as a password that starts with $
	}
	return entry{value: restore(expanded), written: restore(written), err: err}
}
