package bot

import (
	"context"
	"log/slog"
	"time"

	"mastermind/bot/internal/feature/privacy"
	"mastermind/storage"
)

// Erase does what a player's own Erase button does. It needs no Discord: the posts and roles that have to follow are
// stored, for whichever bot runs on the database now or next.
func Erase(ctx context.Context, store *storage.Store, player uint64) (storage.ErasureReport, error) {
	var pulse storage.Instant
	if err := store.View(ctx, 0, func(tx *storage.Tx) error { pulse, _ = tx.Pulse(); return nil }); err != nil {
		return storage.ErasureReport{}, err
	}
	// By a clock that is behind, the erasure would seem older than a backup, and a restore would pass over it.
	behind := max(0, pulse.Time().Sub(store.Now()))
	now := func() time.Time { return store.Now().Add(behind) }
	return privacy.EraseForHost(ctx, NewParts(store, nil, now, slog.New(slog.DiscardHandler)).App, player)
}
