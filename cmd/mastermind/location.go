package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

var (
	// hostedDatabase matches the names under which hosting platforms and other programs give a database.
	hostedDatabase = regexp.MustCompile(`^(?:(?:MASTERMIND_|SCALINGO_|HEROKU_|NEON_|SUPABASE_)?(?:DATABASE|DB|PG|POSTGRES|POSTGRESQL)_(?:\w+_)?` +
		`(?:URL|URI|DSN|HOST|PATH|FILE|CONNECTION_STRING)(?:_\w+)?|PGHOST|PGDATABASE)$`)
	// misplacedComment matches a comment after a file's name that starts with ; or //, or with # but no space.
	misplacedComment = regexp.MustCompile(`(?i)\.db(?:#| *;| +//)`)
)

// preferExistingPath takes a setting exactly as it was written if a file or folder of that name exists, so
// that data is not left behind because its name looks like a comment or a reference.
func preferExistingPath(name string, e entry) (chosen entry, warning string) {
	path, _ := parsePath(e.written) // without a home folder, there is nothing to find
	if _, err := os.Stat(path); err != nil {
		if misplacedComment.MatchString(e.value) && !strings.Contains(e.value, "://") {
			e.err = errors.New("has a note after the file's name: a comment starts with a space and #")
		}
		return e, ""
	}
	if e.written != e.value {
		warning = fmt.Sprintf("%s (%s) seems to hold a comment, a quote or a reference, but a file or folder of exactly "+
			"that name exists, so it is used. To be rid of this warning, stop the bot, then rename it and mend the setting", name, e.origin)
	}
	return entry{value: e.written, origin: e.origin}, warning
}

// unusedDatabase warns where a database is offered under another name, while DATABASE is not set.
func (s sources) unusedDatabase() string {
	if e := s.entries["DATABASE"]; e.value != "" || e.err != nil {
		return ""
	}
	names := slices.Collect(maps.Keys(s.entries))
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); value != "" {
			names = append(names, name)
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !hostedDatabase.MatchString(name) })
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(names) == 0 {
		return ""
	}
	advice := "set DATABASE to the file, or to a postgres:// URL"
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(name, "_URL") }); i >= 0 {
		advice = fmt.Sprintf("set DATABASE=${%s}", names[i])
	}
	return fmt.Sprintf("GAMES MAY BE LOST: the bot does not read %s, and DATABASE is not set. Games go to the file %s, "+
		"which a hosting platform may delete at the next deploy. To use that database, %s. To keep the file, set DATABASE=%[2]s",
		strings.Join(names, " or "), defaultDatabase, advice)
}
