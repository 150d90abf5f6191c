package storage

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
)

// Describe names a location without its password, so that it is safe to print.
func Describe(location string) string {
	if strings.Contains(location, "://") {
		return "PostgreSQL"
	}
	return location
}

func openEngine(_ context.Context, location string, log *slog.Logger, onCommit func(time.Duration)) (kv.Database, error) {
	if strings.Contains(location, "://") {
		return nil, errors.New("the database must be a file")
	}
	return bolt.Open(location, log, onCommit)
}
