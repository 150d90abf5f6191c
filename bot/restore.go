package bot

import (
	"context"
	"errors"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/storage"
)

// FinishRestore erases, bans and closes again what a restore has carried forward. A bot does that too before its first
// command, but until then the database would hold what was erased.
func FinishRestore(ctx context.Context, store *storage.Store) error {
	return errors.Join(app.New(store, nil, time.Now).FinishRestore(ctx))
}
