package e2e

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/rights"
	"mastermind/storage"
)

// BenchmarkEventOpening is 2,000 players of one server who enter an event, 256 at a time, without the network.
func BenchmarkEventOpening(b *testing.B) {
	const players = 2000
	store := must(storage.Open(b.Context(), cmp.Or(os.Getenv("TEST_DATABASE"), filepath.Join(b.TempDir(), "games.db")), nil))
	defer store.Close()
	a, anyID := app.New(store, nil, time.Now), func() uint64 { return 1 + rand.Uint64N(1<<60) }
	for b.Loop() {
		server := anyID()
		caller := func(permissions rights.Permissions) *app.Caller {
			return &app.Caller{Interaction: uint64(time.Now().UnixMicro())<<12 | anyID()%4096, Server: server, Channel: server, Player: anyID(), Name: "Bo", Permissions: permissions}
		}
		event := must(a.CreateEvent(b.Context(), caller(rights.ManageServer), app.Plan{Name: "Cup", Length: time.Hour}))
		var entering sync.WaitGroup
		places := make(chan struct{}, crowd)
		for range players {
			places <- struct{}{}
			entering.Go(func() {
				if _, err := a.PlayEvent(b.Context(), caller(0), event.ID); err != nil {
					b.Error(err)
				}
				<-places
			})
		}
		entering.Wait()
	}
}
