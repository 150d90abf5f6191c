package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"mastermind/storage"
)

var (
	// hostedDatabase matches the names under which hosting platforms and other programs give a database.
	hostedDatabase = regexp.MustCompile(`^(?:(?:MASTERMIND_|SCALINGO_|HEROKU_|NEON_|SUPABASE_)?(?:DATABASE|DB|PG|POSTGRES|POSTGRESQL)_(?:\w+_)?` +
		`(?:URL|URI|DSN|HOST|PATH|FILE|CONNECTION_STRING)(?:_\w+)?|PGHOST|PGDATABASE)$`)
	// foreignScheme matches as much of a URL as is safe to print. What precedes a bare colon may be a secret.
	foreignScheme = regexp.MustCompile(`^(?i)(?:[a-z][a-z0-9+]{0,23}://|(?:sqlite3?|file|jdbc):)`)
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
	return entry{value: e.written, origin: e.origin, rank: e.rank}, warning
}

// databaseSetting names the setting that says where the games are.
func (s sources) databaseSetting() string {
	if !s.entries["DATABASE"].isSet() && s.entries["DATABASE_URL"].isSet() {
		return "DATABASE_URL"
	}
	return "DATABASE"
}

// usePlatformDatabase takes DATABASE_URL, unless it is another program's, or would leave games behind in the default file.
func usePlatformDatabase(value string) (string, error) {
	url, err := parseDatabase(value)
	if err != nil || !strings.Contains(url, "://") {
		var kind string
		if scheme := foreignScheme.FindString(value); scheme != "" {
			kind = " but begins with " + scheme
		}
		return "", fmt.Errorf("is not a PostgreSQL URL%s, so the bot cannot use it: set DATABASE to a file, or to a postgres:// URL", kind)
	}
	var finding string
	err = storage.Peek(context.Background(), defaultDatabase, func(tx *storage.Tx) error {
		if !tx.Empty() {
			finding = "holds games"
		}
		return nil
	})
	if err != nil {
		finding = fmt.Sprintf("may hold games (%v)", err)
	}
	if finding == "" {
		return url, nil
	}
	return "", fmt.Errorf(`is set, but the file %[1]s %[2]s. Choose one:
- To keep the file, set DATABASE=%[1]s
- To use PostgreSQL, set DATABASE=${DATABASE_URL}
- To take the games along, run "mastermind backup move.backup" with the first,
  and then "mastermind restore move.backup" with the second`, defaultDatabase, finding)
}

// unusedDatabase warns where a database is offered under another name, while the default file is in use.
func (s sources) unusedDatabase() string {
	if s.entries[s.databaseSetting()].isSet() {
		return ""
	}
	names := slices.Collect(maps.Keys(s.entries))
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); value != "" {
			names = append(names, name)
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return isSetting(name) || !hostedDatabase.MatchString(name) })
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
