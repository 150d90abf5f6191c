package coach_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/fair"
)

// fillPool crowds the pool for searching with a user's work, until it refuses them more.
func fillPool(w *bottest.World, u discordtest.User) (release func()) {
	var working sync.WaitGroup
	done, entered := make(chan struct{}), make(chan bool)
	ctx := fair.NewContext(context.Background(), fair.Request{
		Who: fair.Who{Server: u.Guild, User: u.ID}, StepAside: func() { entered <- true }, TurnedAway: func() {},
	})
	for room := true; room; room = <-entered {
		working.Go(func() {
			if err := w.App.InPool(ctx, func() error { <-done; return nil }); errors.Is(err, core.Busy) {
				select {
				case entered <- false:
				case <-done:
				}
			}
		})
	}
	release = sync.OnceFunc(func() { close(done); working.Wait() })
	w.T.Cleanup(release)
	return release
}

func TestTablesAndExportsDoWithoutEvidenceThatIsBusy(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, _ := w.NewHost()
	ada := w.OpenCup(host).Entrant("Ada", 2)
	w.Start(ada).Solve()
	const note = "too busy to look for marks"

	release := fillPool(w, host)
	w.Says(host.Slash("event standings").Answer(), "Ada", note)
	w.Whispers(host.Slash("mastermind-mod leaderboard"), "Ada", note)
	w.Whispers(host.Slash("mastermind-mod inspect", "player", ada), "Ada", note)
	for _, export := range []string{"event export", "mastermind-mod export-season"} {
		if m := w.Whispers(host.Slash(export), note); len(m.Files) != 1 || !strings.Contains(string(m.Files[0].Data), "Ada") {
			t.Errorf("%s gave %+v", export, m.Files)
		}
	}
	if m := host.Press(host.Slash("mastermind privacy").Answer(), "Export").Answer(); len(m.Files) != 1 {
		t.Errorf("a player's export needs the pool: %s", bottest.Plain(m))
	}

	release()
	w.Omits(w.Says(host.Slash("event standings").Answer(), "Ada"), note)
	w.Omits(w.Whispers(host.Slash("event export")), note)
}
