package bot

import (
	"context"
	"log/slog"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// offline is the platform of a command that only changes the database. The posts and roles that have to follow are
// stored, for whichever bot runs on it now or next. Hearing is all that a transaction may ask.
type offline struct{ chat.Platform }

func (offline) Hearing() chat.Hearing { return chat.Hearing{} }

func offlineApp(store *storage.Store, now func() time.Time) *core.App {
	return NewParts(store, offline{}, now, slog.New(slog.DiscardHandler)).App
}

// FinishRestore erases, bans and closes again what a restore has carried forward. A bot does that too before its first
// command, but until then the database would hold what was erased.
func FinishRestore(ctx context.Context, store *storage.Store) error {
	return upkeep.FinishRestore(ctx, offlineApp(store, time.Now))
}

// Erase does what a player's own Erase button does. It is a storage.Eraser.
func Erase(ctx context.Context, store *storage.Store, player uint64) (storage.ErasureReport, error) {
	var pulse storage.Instant
	if err := store.View(ctx, core.Everywhere, func(tx *storage.Tx) error { pulse, _ = tx.Pulse(); return nil }); err != nil {
		return storage.ErasureReport{}, err
	}
	// It happens when a bot was last up, or an opponent could lose a duel to the bot's absence or to the host's clock.
	now := store.Now()
	if since := now.Sub(pulse.Time()); pulse != 0 && (since < 0 || since > upkeep.ShortestOutage) {
		now = pulse.Time()
	}
	return privacy.EraseForHost(ctx, offlineApp(store, func() time.Time { return now }), player, storage.At(store.Now()))
}
