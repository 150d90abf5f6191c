package storage

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/postgres"
)

// errBadLocation quotes nothing, since a mistyped URL may hold a password.
var errBadLocation = errors.New("the database must be the path of a file, or a URL that begins with postgres://")

// Describe names a location without its password, so that it is safe to print.
func Describe(location string) string {
	switch {
	case postgres.IsURL(location):
		return postgres.Describe(location)
	case isPath(location):
		return location
	}
	return "the database"
}

// isPath rules out what was meant for a database server. Taking that for a
// file's name would put games where nobody expects them, and a password in the log.
func isPath(location string) bool {
	text := strings.ToLower(location)
	for _, sign := range []string{"://", "postgres:", "postgresql:", "postgres//", "postgresql//", "password=", "dbname="} {
		if strings.Contains(text, sign) {
			return false
		}
	}
	// user:password@host has a colon that is not a drive's.
	credentials, _, found := strings.Cut(text, "@")
	return text != "" && (!found || strings.LastIndex(credentials, ":") <= 1)
}

func openEngine(ctx context.Context, location string, log *slog.Logger, onCommit func(time.Duration)) (kv.Engine, error) {
	switch {
	case postgres.IsURL(location):
		return postgres.Open(ctx, location, onCommit)
	case isPath(location):
		return bolt.Open(location, log, onCommit)
	}
	return nil, errBadLocation
}

// openReadOnly creates nothing, and fails with kv.ErrNoDatabase if there is nothing to read.
func openReadOnly(ctx context.Context, location string) (kv.Engine, error) {
	switch {
	case postgres.IsURL(location):
		return postgres.OpenReadOnly(ctx, location)
	case isPath(location):
		return bolt.OpenReadOnly(location)
	}
	return nil, errBadLocation
}
