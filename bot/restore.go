package bot

import (
	"context"
	"log/slog"
	"time"

	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// FinishRestore erases, bans and closes again what a restore has carried forward. A bot does that too before its first
// command, but until then the database would hold what was erased.
func FinishRestore(ctx context.Context, store *storage.Store) error {
	return upkeep.FinishRestore(ctx, NewParts(store, nil, time.Now, slog.New(slog.DiscardHandler)).App)
}
