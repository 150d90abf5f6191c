package e2e

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// BenchmarkEventOpening is 2,000 players of one server who enter an event, 256 at a time, without the network.
func BenchmarkEventOpening(b *testing.B) {
	const players = 2000
	store := bottest.Must(storage.Open(b.Context(), cmp.Or(os.Getenv("TEST_DATABASE"), filepath.Join(b.TempDir(), "games.db")), nil))
	defer store.Close()
	a, anyID := bot.NewParts(store, idleClient(b), time.Now, slog.New(slog.DiscardHandler)).App, func() uint64 { return 1 + rand.Uint64N(1<<60) }
	for b.Loop() {
		server := anyID()
		caller := func(permissions rights.Permissions) *core.Caller {
			return &core.Caller{Interaction: uint64(time.Now().UnixMicro())<<12 | anyID()%4096, Server: server, Channel: server, Player: anyID(), Name: "Bo", Permissions: permissions}
		}
		cup := bottest.Must(event.Create(b.Context(), a, caller(rights.ManageServer), event.Plan{Name: "Cup", Length: time.Hour}))
		var entering sync.WaitGroup
		places := make(chan struct{}, crowd)
		for range players {
			places <- struct{}{}
			entering.Go(func() {
				if _, err := event.Play(b.Context(), a, caller(0), cup.ID, 0); err != nil {
					b.Error(err)
				}
				<-places
			})
		}
		entering.Wait()
	}
}
