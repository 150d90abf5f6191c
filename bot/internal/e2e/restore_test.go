package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// backUp returns the file. From then on the bot keeps its journal, as it does by default.
func (w *world) backUp() string {
	file := filepath.Join(w.t.TempDir(), "saved.backup")
	w.stayUpUntil(w.now())
	w.whileStopped(func() { must(storage.Backup(w.t.Context(), w.path, file, nil)) })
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
	w.store.KeepJournal("")
	w.check(upkeep.Pulse(w.t.Context(), w.App))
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
		if moved := begun.record().Ends.Sub(begun.record().Starts); moved != 30*wholeDay {
			c.t.Errorf("the event now lasts %v", moved)
		}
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

func TestARestoreKeepsDisqualifications(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		closed := c.cupWonByAda()
		closed.end()
		running := c.openCup(c.host, "duration", "1d")
		running.board(c.ada).win()
		running.board(c.bo).win()
		c.whispers(running.tool("disqualify", "player", c.bo), "is out")
		file := c.backUp()
		c.whispers(closed.tool("disqualify", "player", c.ada), "is out")
		c.whispers(running.tool("disqualify", "player", c.ada), "is out")
		c.whispers(running.tool("reinstate", "player", c.bo), "is back")
		c.pass(time.Minute)

		restore(file)
		c.wantHolders("Bo")
		for _, m := range []message{closed.standings(c.mo), running.standings(c.mo), c.leaderboard("events")} {
			c.omits(c.says(m, "1 Bo"), "Ada")
		}
	})
}

func TestARestoreCallsOffWhatHasMovedOnInPublic(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		together := c.openCup(c.host, "format", "together", "boards", 2, "duration", "4h", "repeat", "weekly")
		first := c.follow(c.ada, together.posted("Board 1 of 2")[0])
		unmoved, players := c.openKnockout(c.host.InNewChannel(), []string{"Cy", "Di"}, "duration", "4h")
		file := c.backUp()
		first.win()
		drawn, _ := c.openKnockout(c.host.InNewChannel(), []string{"Ed", "Flo"}, "duration", "4h")

		restore(file)
		together.wantPosts(1, "Board 2 of 2")
		drawn.wantPosts(1, roundMark)
		drawn.wantPosts(0, "Final standings")
		c.omits(c.bo.Slash("guess", "code", string(first.secret)).Answer(), "Congratulations")
		if together.record().Stage != storage.Cancelled || drawn.record().Stage != storage.Cancelled || together.record().Next == 0 {
			c.t.Errorf("they are %+v and %+v", together.record(), drawn.record())
		}
		unmoved.board(players[0]).win()
	})
}

func TestASecondRestoreBringsBackNoPlayThatTheFirstLost(t *testing.T) {
	c := newContenders(t)
	cup := c.openCup(c.host, "duration", "1d", "ranking", "raw")
	file := c.backUp()
	cup.board(c.ada).win()
	c.pass(time.Minute)
	c.restore(file, false)
	c.pass(time.Minute)
	cup.board(c.bo).miss(2).win()
	cup.end()
	c.restore(file, true)
	c.pass(time.Minute)
	c.omits(c.says(c.leaderboard("events"), "Bo · 25 points"), "Ada")
}

func TestDamageOnEitherSideOfARestoreUndoesNothing(t *testing.T) {
	t.Parallel()
	for _, inBackup := range []bool{false, true} {
		t.Run(fmt.Sprint("in the backup: ", inBackup), func(t *testing.T) {
			c := newContenders(t)
			cup := c.cupWonByAda()
			if inBackup {
				c.flipBit("Cup")
			}
			file := c.backUp()
			if inBackup {
				c.flipBit("Cup")
			}
			cup.end()
			c.whispers(c.mo.Slash("mastermind-mod ban", "player", c.bo, "reason", "Cup"), "banned")
			if c.pass(time.Minute); !inBackup {
				c.flipBit("Cup")
			}
			c.restore(file, false)
			c.pass(wholeDay)
			c.whispers(c.bo.Slash("daily"), "banned you")
			cup.wantPosts(1, "Final standings")
			c.says(c.leaderboard("events"), "Ada · 25 points")
		})
	}
}

func TestAnErasureInADatabaseBegunAnewReachesWhatIsCarriedForward(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.start(c.bo).win()
	file := c.backUp()
	c.cupWonByAda().end()
	c.whileStopped(func() { c.check(os.Remove(c.path)) })
	c.pass(time.Minute)
	c.eraseData(c.ada)
	c.restore(file, false)
	c.pass(time.Minute)
	c.wantNoTrace(c.ada.ID, c.ada.Name)
	c.says(c.leaderboard("events"), "Bo · 18 points")
}

func TestARestoreGivesNoWinBackToACheatWhoHasErasedTheirData(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup, open := c.cupWonByAda(), c.openCup(c.host, "duration", "1d")
		cup.end()
		c.whispers(open.tool("disqualify", "player", c.bo), "Bo")
		file := c.backUp()
		c.whispers(cup.tool("disqualify", "player", c.ada), "is out")
		c.whispers(open.tool("reinstate", "player", c.bo), "Bo")
		c.eraseData(c.ada)
		c.pass(time.Minute)
		for range 2 {
			restore(file)
			c.says(c.leaderboard("events"), "Bo · 25 points")
			if rows := cup.export(); len(rows) != 3 {
				c.t.Errorf("the export has %q", rows)
			}
		}
		open.board(c.bo).win()
	})
}

func TestARestoreDisqualifiesAsManyErasedPlayersWithOneResultAsWere(t *testing.T) {
	for _, test := range []struct {
		name             string
		adaBefore, cyToo bool // Ada is disqualified before the backup or after it, and Cy after it or never
		want             string
	}{
		{"both after the backup", false, true, "Bo · 25 points"},
		{"one on each side of it", true, true, "Bo · 25 points"},
		{"one is honest", true, false, "Bo · 18 points"},
	} {
		t.Run(test.name, func(t *testing.T) {
			eachRestore(t, func(c contenders, restore func(string)) {
				cy, cup := c.host.Beside("Cy"), c.openCup(c.host)
				cup.board(c.ada).win()
				cup.board(cy).win()
				cup.board(c.bo).miss(3).win()
				cup.end()
				if test.adaBefore {
					c.whispers(cup.tool("disqualify", "player", c.ada), "is out")
				}
				file := c.backUp()
				if !test.adaBefore {
					c.whispers(cup.tool("disqualify", "player", c.ada), "is out")
				}
				if test.cyToo {
					c.whispers(cup.tool("disqualify", "player", cy), "is out")
				}
				c.eraseData(c.ada)
				c.eraseData(cy)
				c.pass(time.Minute)
				for range 2 {
					restore(file)
					c.says(c.leaderboard("events"), test.want)
				}
			})
		})
	}
}

func TestARestoreKeepsAReinstatementInAFinishedEvent(t *testing.T) {
	for name, test := range map[string]struct{ keptOutByBan, erases bool }{
		"disqualified":                        {},
		"disqualified, and later erased":      {erases: true},
		"kept out by a ban":                   {keptOutByBan: true},
		"kept out by a ban, and later erased": {keptOutByBan: true, erases: true},
	} {
		t.Run(name, func(t *testing.T) {
			eachRestore(t, func(c contenders, restore func(string)) {
				cup := c.cupWonByAda()
				if test.keptOutByBan {
					c.ban(c.ada, 0)
					cup.end()
					c.whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
				} else {
					cup.end()
					c.whispers(cup.tool("disqualify", "player", c.ada), "is out")
				}
				c.says(c.leaderboard("events"), "Bo · 25 points")
				file := c.backUp()
				c.whispers(cup.tool("reinstate", "player", c.ada), "is back")
				if test.erases {
					c.eraseData(c.ada)
				}
				c.pass(time.Minute)
				for range 2 {
					restore(file)
					c.says(c.leaderboard("events"), "Bo · 18 points")
					c.says(cup.standings(c.mo), "2 Bo")
					if rows := cup.export(); len(rows) != 3 {
						c.t.Errorf("the export has %q", rows)
					}
				}
			})
		})
	}
}

func TestARestoreReinstatesAsManyErasedPlayersWithOneResultAsWere(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cy, cup := c.host.Beside("Cy"), c.openCup(c.host, "ranking", "raw")
		cup.board(c.ada).win()
		cup.board(cy).win()
		cup.board(c.bo).miss(3).win()
		cup.end()
		c.whispers(cup.tool("disqualify", "player", c.ada), "is out")
		c.whispers(cup.tool("disqualify", "player", cy), "is out")
		file := c.backUp()
		c.whispers(cup.tool("reinstate", "player", cy), "is back")
		c.eraseData(c.ada)
		c.eraseData(cy)
		c.pass(time.Minute)
		for range 2 {
			restore(file)
			c.says(c.leaderboard("events"), "Bo · 18 points")
		}
	})
}

func TestARestoreGivesNoWinBackToAnErasedCheatWhoseBanHasEnded(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup := c.cupWonByAda()
		cup.end()
		c.ban(c.ada, 0)
		c.eraseData(c.ada) // the ban keeps her entry for the moderators
		file := c.backUp()
		c.whispers(cup.tool("disqualify", "player", c.ada), "is out")
		c.whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
		c.pass(time.Minute)
		for range 2 {
			restore(file)
			c.says(c.leaderboard("events"), "Bo · 25 points")
			if rows := cup.export(); len(rows) != 3 {
				c.t.Errorf("the export has %q", rows)
			}
		}
	})
}

func TestARestoreFromFurtherBackGivesAnErasedPlayerOnePlace(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup := c.cupWonByAda()
		running := c.backUp()
		cup.end()
		finished := c.backUp()
		c.eraseData(c.ada)
		c.pass(time.Minute)
		for _, file := range []string{finished, running} {
			restore(file)
			c.says(c.leaderboard("events"), "Bo · 18 points")
			if rows := cup.export(); len(rows) != 3 {
				c.t.Errorf("the export has %q", rows)
			}
		}
	})
}
