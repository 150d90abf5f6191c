package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

func wantErased(w *bottest.World, player uint64, want storage.ErasureReport) {
	w.T.Helper()
	if got, err := bot.Erase(w.T.Context(), w.Store, player); err != nil || got != want {
		w.T.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestTheHostsErasureLeavesNoTraceAndOutlastsARestore(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		c.ada.Name, c.ada.Permissions = "Ada Example", discordtest.Moderator
		c.UseEverything(c.ada, c.bo)
		file := backUp(c.World)
		c.Store.UseClock(func() time.Time { return c.Now().Add(-bottest.Day) }) // the host's is wrong
		wantErased(c.World, c.ada.ID, storage.ErasureReport{Places: 3})
		wantErased(c.World, c.ada.ID, storage.ErasureReport{})
		c.Omits(c.Says(c.DuelPosted(c.ada.Channel, 0), "a former player"), c.ada.Name)
		c.Pass(time.Minute)
		if roles := c.Roles(c.ada.Guild, c.ada.ID); len(roles) > 0 {
			c.T.Errorf("the winner's role stays: %v", roles)
		}
		c.WantNoTrace(c.ada.ID, c.ada.Name)

		restore(file)
		c.WantNoTrace(c.ada.ID, c.ada.Name)
	})
}

func TestTheHostsErasureOfAnOldCopyOutlastsTheRestoreOfANewer(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.Start(c.ada).Win()
	older := backUp(c.World)
	c.Pass(time.Hour)
	newer := backUp(c.World)
	c.Pass(time.Hour)
	whileStopped(c.World, func() {
		c.Check(os.Remove(c.Path))
		bottest.Must(storage.Restore(t.Context(), c.Path, older, storage.RestoreOptions{Force: true}))
	})
	c.Store.KeepJournal("")
	c.Store.UseClock(c.Now)
	bottest.Must(bot.Erase(t.Context(), c.Store, c.ada.ID))
	restore(c.World, newer, false)
	c.Pass(time.Minute)
	c.WantNoTrace(c.ada.ID, c.ada.Name)
}

func TestASecondErasureOutlastsARestoreThoughTheFirstWasDatedAhead(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.Start(c.ada).Win()
	c.StayUpUntil(c.Now())
	c.Store.UseClock(func() time.Time { return c.Now().Add(bottest.Day) }) // the host's is wrong
	bottest.Must(bot.Erase(t.Context(), c.Store, c.ada.ID))
	c.Store.UseClock(c.Now)
	c.Pass(time.Hour)
	c.Start(c.ada).Win()
	file := backUp(c.World)
	c.Pass(time.Hour)
	c.EraseData(c.ada)
	restore(c.World, file, false)
	c.Pass(time.Minute)
	c.WantNoTrace(c.ada.ID, c.ada.Name)
}

func TestTheHostsErasureSaysThatABanStays(t *testing.T) {
	c := newContenders(t)
	c.Start(c.bo).Win()
	c.ban(c.bo, 3)
	wantErased(c.World, c.bo.ID, storage.ErasureReport{Places: 1, Bans: 1})
	c.Whispers(c.bo.Slash("daily"), "banned you")
}

func TestTheHostCannotEraseAServerByMistake(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	ada := w.NewUser("Ada")
	game := w.Start(ada)
	for range 2 {
		if _, err := bot.Erase(t.Context(), w.Store, ada.Guild); err == nil || !strings.Contains(err.Error(), "ID of a server") {
			t.Errorf("got %v", err)
		}
		w.Update(0, func(tx *storage.Tx) { tx.Servers().Delete(ada.Guild) })
	}
	w.Pass(time.Minute)
	w.Says(game.Win(), "Ada")
}

func TestTheHostsErasureForfeitsADuelWhileTheBotIsAway(t *testing.T) {
	t.Parallel()
	for name, opponentHasWon := range map[string]bool{"an untouched board": true, "an opponent who had no time": false} {
		t.Run(name, func(t *testing.T) {
			w := bottest.NewWorld(t)
			ada := w.NewUser("Ada")
			bo := ada.Beside("Bo")
			duel := w.DuelOn(ada, bo)
			w.DuelBoardOf(ada, duel)
			if theirs := w.DuelBoardOf(bo, duel); opponentHasWon {
				theirs.Win()
			}
			w.StayUpUntil(w.Now())
			w.SetClock(w.Now().Add(7 * bottest.Day))
			wantErased(w, ada.ID, storage.ErasureReport{Places: 1})
			w.Says(w.DuelPosted(ada.Channel, 0), "Bo wins")
		})
	}
}

func TestTheHostsErasureMovesNoEvent(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host, _ := w.NewHost()
	cup, stranger := w.OpenCup(host), w.NewUser("Ada")
	w.StayUpUntil(w.Now().Add(time.Minute))
	before := cup.Record().Ends
	w.Store.UseClock(func() time.Time { return w.Now().Add(3 * time.Hour) }) // the host's is wrong
	wantErased(w, stranger.ID, storage.ErasureReport{})
	if w.Pass(time.Minute); cup.Record().Ends != before {
		t.Errorf("the cup's end moved by %v", cup.Record().Ends.Sub(before))
	}
}
