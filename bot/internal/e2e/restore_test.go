package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// backUp returns the file. From then on the bot keeps its journal, as it does by default.
func (w *world) backUp() string {
	file := filepath.Join(w.t.TempDir(), "saved.backup")
	w.stayUpUntil(w.now())
	w.whileStopped(func() { w.check(storage.Backup(w.t.Context(), w.path, file, nil)) })
	w.store.KeepJournal("")
	return file
}

// restore takes the bot back to a backup, with or without the database that it had by then.
func (w *world) restore(file string, databaseLost bool) {
	w.stayUpUntil(w.now())
	w.whileStopped(func() {
		if databaseLost {
			w.check(os.Remove(w.path))
		}
		must(storage.Restore(w.t.Context(), w.path, file, storage.RestoreOptions{Force: true}))
	})
	w.check(w.app.Pulse(w.t.Context()))
}

// eachRestore runs a test with the replaced database at hand, and with only the journal.
func eachRestore(t *testing.T, test func(c contenders, restore func(file string))) {
	t.Parallel()
	for name, lost := range map[string]bool{"replaced": false, "lost": true} {
		t.Run(name, func(t *testing.T) {
			c := newContenders(t)
			test(c, func(file string) {
				c.ForgetNonces()
				c.restore(file, lost)
				c.pass(time.Minute)
			})
		})
	}
}

func TestARestoreUndoesNoErasureAndNoBan(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cy, di := c.host.Beside("Cy"), c.host.Beside("Dina Example")
		c.ada.Name, c.ada.Permissions = "Ada Example", discordtest.Moderator
		c.useEverything(c.ada, c.bo)
		c.start(di.InNewChannel()).win()
		c.ban(cy, 0)
		file := c.backUp()
		c.eraseData(c.ada)
		c.eraseData(di)
		c.ban(di, 3) // after her erasure, so it keeps nothing of hers
		c.ban(c.bo, 3)
		c.whispers(c.mo.Slash("mastermind-mod unban", "player", cy), "may play again")

		for range 2 { // the second finds the first's work done, and must do it again
			restore(file)
			c.wantNoTrace(c.ada.ID, c.ada.Name)
			c.whispers(c.bo.Slash("daily"), "banned you")
			c.omits(c.leaderboard("season"), "Bo")
			c.whispers(di.Slash("mastermind privacy"), "with your name: 0")
			c.dailyOf(cy)
		}
		c.pass(3 * wholeDay)
		c.dailyOf(c.bo)
	})
}

func TestARestoreKeepsTheResultOfAnEventThatHasClosed(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		first := c.cupWonByAda("repeat", "weekly")
		first.end()
		c.pass(7 * wholeDay)
		cup := first.repetition()
		cup.board(c.ada).miss(2).win()
		unfinished := cup.board(c.bo)
		file := c.backUp()
		unfinished.win()
		c.pass(time.Hour)
		c.wantHolders("Bo")
		final, posts := plain(cup.final()), len(c.Posts(c.host.Channel))

		restore(file)
		c.whispers(cup.play(c.host.Beside("Cy")), "over")
		c.pass(wholeDay)
		if now := plain(cup.final()); now != final || len(c.Posts(c.host.Channel)) != posts {
			c.t.Errorf("there are %d new posts, and the result says:\n%s", len(c.Posts(c.host.Channel))-posts, now)
		}
		c.wantHolders("Bo")
		c.says(cup.standings(c.ada), "1 Bo", "2 Ada")
		c.says(c.leaderboard("events"), "Ada · 43 points", "Bo · 43 points")

		c.pass(cup.repetition().record().Starts.Time().Sub(c.now()))
		cup.repetition().board(c.ada).win()
		cup.repetition().end()
		c.wantHolders("Ada")
	})
}

func TestARestoreAnnouncesNothingTwice(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		c.reachUTC("2025-03-31 12:00")
		c.setUp("results", "channel", c.host.Channel)
		c.setUp("daily-role", "role", c.role)
		c.solveDaily(c.ada, 2)
		begun := c.openCup(c.host, "start", "in 1h", "duration", "30d", "ping_role", c.AddRole(c.host.Guild, discordtest.Role{Mentionable: true}))
		duel := c.duelOn(c.ada, c.bo)
		calledOff := c.planCup(c.host, "name", "Called off", "duration", "2d") // its announcement is still waiting
		file := c.backUp()
		c.pass(0)
		c.whispers(calledOff.press(c.host, action.Cancel, action.IDArg(calledOff.id)), "called off")
		c.duelBoardOf(c.bo, duel)
		giveUp(c.bo).Answer()
		c.solveDaily(c.bo, 0)
		later := c.openCup(c.host, "name", "Later", "start", "in 40h")
		c.pass(wholeDay)
		c.wantHolders("Bo")
		posts := len(c.Posts(c.host.Channel))

		restore(file)
		if again := c.Posts(c.host.Channel)[posts:]; len(again) > 0 {
			c.t.Errorf("%d posts came again, the first:\n%s", len(again), plain(again[0]))
		}
		c.wantHolders("Bo")
		begun.board(c.ada).win()
		c.whispers(c.ada.Press(c.Message(later.record().Notice), "Join"), "Later")
		c.solveDaily(c.ada, 1)
		c.pass(wholeDay)
		c.wantHolders("Ada")
		begun.wantPosts(1, "forfeited")
		begun.wantPosts(1, "Final standings") // of the later one
		if next := c.planCup(c.host); next.id != later.id+1 {
			c.t.Errorf("the next event is number %d", next.id)
		}
	})
}

func TestTheNoteOfAnErasureIsExportedAndExpires(t *testing.T) {
	c := newContenders(t)
	c.eraseData(c.ada)
	exported := func() bool {
		c.start(c.ada).win()
		_, data := c.exportOf(c.ada)
		return bytes.Contains(data, []byte(`"last_erased": "2025-03-12T12:00:00Z"`))
	}
	if c.pass(storage.ErasureMemory - time.Minute); !exported() {
		t.Error("the export lacks it")
	}
	if c.pass(time.Minute); exported() {
		t.Error("it is still there")
	}
}
