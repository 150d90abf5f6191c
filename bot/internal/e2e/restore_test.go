package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// backUp returns the file. From then on the bot keeps its journal, as it does by default.
func backUp(w *bottest.World) string {
	file := filepath.Join(w.T.TempDir(), "saved.backup")
	w.StayUpUntil(w.Now())
	whileStopped(w, func() { bottest.Must(storage.Backup(w.T.Context(), w.Path, file, nil)) })
	w.Store.KeepJournal("")
	return file
}

// restore takes the bot back to a backup, with or without the database that it had by then.
func restore(w *bottest.World, file string, databaseLost bool) {
	w.StayUpUntil(w.Now())
	whileStopped(w, func() {
		if databaseLost {
			w.Check(os.Remove(w.Path))
		}
		bottest.Must(storage.Restore(w.T.Context(), w.Path, file, storage.RestoreOptions{Force: true}))
	})
	w.Store.KeepJournal("")
	w.Check(upkeep.Pulse(w.T.Context(), w.App))
}

// eachRestore runs a test with the replaced database at hand, and with only the journal.
func eachRestore(t *testing.T, test func(c contenders, restore func(file string))) {
	t.Parallel()
	for name, lost := range map[string]bool{"replaced": false, "lost": true} {
		t.Run(name, func(t *testing.T) {
			c := newContenders(t)
			test(c, func(file string) {
				c.ForgetNonces()
				restore(c.World, file, lost)
				c.Pass(time.Minute)
			})
		})
	}
}

func TestARestoreUndoesNoErasureAndNoBan(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cy, di := c.host.Beside("Cy"), c.host.Beside("Dina Example")
		c.ada.Name, c.ada.Permissions = "Ada Example", discordtest.Moderator
		c.UseEverything(c.ada, c.bo)
		c.Start(di.InNewChannel()).Win()
		c.ban(cy, 0)
		file := backUp(c.World)
		c.EraseData(c.ada)
		c.EraseData(di)
		c.ban(di, 3) // after her erasure, so it keeps nothing of hers
		c.ban(c.bo, 3)
		c.Whispers(c.mo.Slash("mastermind-mod unban", "player", cy), "may play again")

		for range 2 { // the second finds the first's work done, and must do it again
			restore(file)
			c.WantNoTrace(c.ada.ID, c.ada.Name)
			c.Whispers(c.bo.Slash("daily"), "banned you")
			c.Omits(c.leaderboard("season"), "Bo")
			c.Whispers(di.Slash("mastermind privacy"), "with your name: 0")
			c.DailyOf(cy)
		}
		c.Pass(3 * bottest.Day)
		c.DailyOf(c.bo)
	})
}

func TestARestoreKeepsTheResultOfAnEventThatHasClosed(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		first := c.cupWonByAda("repeat", "weekly")
		first.End()
		c.Pass(7 * bottest.Day)
		cup := first.Repetition()
		cup.Board(c.ada).Miss(2).Win()
		unfinished := cup.Board(c.bo)
		file := backUp(c.World)
		unfinished.Win()
		c.Pass(time.Hour)
		c.wantHolders("Bo")
		final, posts := bottest.Plain(cup.Final()), len(c.Posts(c.host.Channel))

		restore(file)
		c.Whispers(cup.Play(c.host.Beside("Cy")), "over")
		c.Pass(bottest.Day)
		if now := bottest.Plain(cup.Final()); now != final || len(c.Posts(c.host.Channel)) != posts {
			c.T.Errorf("there are %d new posts, and the result says:\n%s", len(c.Posts(c.host.Channel))-posts, now)
		}
		c.wantHolders("Bo")
		c.Says(cup.Standings(c.ada), "1 Bo", "2 Ada")
		c.Says(c.leaderboard("events"), "Ada · 43 points", "Bo · 43 points")

		c.Pass(cup.Repetition().Record().Starts.Time().Sub(c.Now()))
		cup.Repetition().Board(c.ada).Win()
		cup.Repetition().End()
		c.wantHolders("Ada")
	})
}

func TestARestoreAnnouncesNothingTwice(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		c.ReachUTC("2025-03-31 12:00")
		c.setUp("Channels", "Results", c.host.Channel)
		c.setUp("Roles", "Daily's winner", c.role)
		c.SolveDaily(c.ada, 2)
		begun := c.OpenCup(c.host, "start", "in 1h", "duration", "30d", "ping_role", c.AddRole(c.host.Guild, discordtest.Role{Mentionable: true}))
		duel := c.DuelOn(c.ada, c.bo)
		calledOff := c.PlanCup(c.host, "name", "Called off", "duration", "2d") // its announcement is still waiting
		file := backUp(c.World)
		c.Pass(0)
		c.Whispers(calledOff.Press(c.host, action.Cancel, action.IDArg(calledOff.ID)), "called off")
		c.DuelBoardOf(c.bo, duel)
		bottest.GiveUp(c.bo).Answer()
		c.SolveDaily(c.bo, 0)
		later := c.OpenCup(c.host, "name", "Later", "start", "in 40h")
		c.Pass(bottest.Day)
		c.wantHolders("Bo")
		posts := len(c.Posts(c.host.Channel))

		restore(file)
		if again := c.Posts(c.host.Channel)[posts:]; len(again) > 0 {
			c.T.Errorf("%d posts came again, the first:\n%s", len(again), bottest.Plain(again[0]))
		}
		c.wantHolders("Bo")
		if moved := begun.Record().Ends.Sub(begun.Record().Starts); moved != 30*bottest.Day {
			c.T.Errorf("the event now lasts %v", moved)
		}
		begun.Board(c.ada).Win()
		c.Whispers(c.ada.Press(c.Message(later.Record().Notice), "Join"), "Later")
		c.SolveDaily(c.ada, 1)
		c.Pass(bottest.Day)
		c.wantHolders("Ada")
		begun.WantPosts(1, "did not finish")
		begun.WantPosts(1, "Final standings") // of the later one
		if next := c.PlanCup(c.host); next.ID != later.ID+1 {
			c.T.Errorf("the next event is number %d", next.ID)
		}
	})
}

func TestTheNoteOfAnErasureIsExportedAndExpires(t *testing.T) {
	c := newContenders(t)
	c.EraseData(c.ada)
	exported := func() bool {
		c.Start(c.ada).Win()
		_, data := c.ExportOf(c.ada)
		return bytes.Contains(data, []byte(`"last_erased": "2025-03-12T12:00:00Z"`))
	}
	if c.Pass(storage.ErasureMemory - time.Minute); !exported() {
		t.Error("the export lacks it")
	}
	if c.Pass(time.Minute); exported() {
		t.Error("it is still there")
	}
}

func TestARestoreKeepsDisqualifications(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		closed := c.cupWonByAda()
		closed.End()
		running := c.OpenCup(c.host, "duration", "1d")
		running.Board(c.ada).Win()
		running.Board(c.bo).Win()
		c.Whispers(running.Tool("disqualify", "player", c.bo), "is out")
		file := backUp(c.World)
		c.Whispers(closed.Tool("disqualify", "player", c.ada), "is out")
		c.Whispers(running.Tool("disqualify", "player", c.ada), "is out")
		c.Whispers(running.Tool("reinstate", "player", c.bo), "is back")
		c.Pass(time.Minute)

		restore(file)
		c.wantHolders("Bo")
		for _, m := range []discordtest.Message{closed.Standings(c.mo), running.Standings(c.mo), c.leaderboard("events")} {
			c.Omits(c.Says(m, "1 Bo"), "Ada")
		}
	})
}

func TestARestoreCallsOffWhatHasMovedOnInPublic(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		together := c.OpenCup(c.host, "format", "together", "boards", 2, "duration", "4h", "repeat", "weekly")
		first := c.Follow(c.ada, together.Posted("Board 1 of 2")[0])
		unmoved, players := c.OpenKnockout(c.host.InNewChannel(), []string{"Cy", "Di"}, "duration", "4h")
		file := backUp(c.World)
		first.Win()
		drawn, _ := c.OpenKnockout(c.host.InNewChannel(), []string{"Ed", "Flo"}, "duration", "4h")

		restore(file)
		together.WantPosts(1, "Board 2 of 2")
		drawn.WantPosts(1, bottest.RoundMark)
		drawn.WantPosts(0, "Final standings")
		c.Omits(c.bo.Slash("guess", "code", string(first.Secret)).Answer(), "Congratulations")
		if together.Record().Stage != storage.Cancelled || drawn.Record().Stage != storage.Cancelled || together.Record().Next == 0 {
			c.T.Errorf("they are %+v and %+v", together.Record(), drawn.Record())
		}
		unmoved.Board(players[0]).Win()
	})
}

func TestASecondRestoreBringsBackNoPlayThatTheFirstLost(t *testing.T) {
	c := newContenders(t)
	cup := c.OpenCup(c.host, "duration", "1d", "ranking", "raw")
	file := backUp(c.World)
	cup.Board(c.ada).Win()
	c.Pass(time.Minute)
	restore(c.World, file, false)
	c.Pass(time.Minute)
	cup.Board(c.bo).Miss(2).Win()
	cup.End()
	restore(c.World, file, true)
	c.Pass(time.Minute)
	c.Omits(c.Says(c.leaderboard("events"), "Bo · 25 points"), "Ada")
}

func TestDamageOnEitherSideOfARestoreUndoesNothing(t *testing.T) {
	t.Parallel()
	for _, inBackup := range []bool{false, true} {
		t.Run(fmt.Sprint("in the backup: ", inBackup), func(t *testing.T) {
			c := newContenders(t)
			cup := c.cupWonByAda()
			if inBackup {
				flipBit(c.World, "Cup")
			}
			file := backUp(c.World)
			if inBackup {
				flipBit(c.World, "Cup")
			}
			cup.End()
			c.Whispers(c.mo.Slash("mastermind-mod ban", "player", c.bo, "reason", "Cup"), "banned")
			if c.Pass(time.Minute); !inBackup {
				flipBit(c.World, "Cup")
			}
			restore(c.World, file, false)
			c.Pass(bottest.Day)
			c.Whispers(c.bo.Slash("daily"), "banned you")
			cup.WantPosts(1, "Final standings")
			c.Says(c.leaderboard("events"), "Ada · 25 points")
		})
	}
}

func TestAnErasureInADatabaseBegunAnewReachesWhatIsCarriedForward(t *testing.T) {
	c := newContenders(t)
	c.ada.Name = "Ada Example"
	c.Start(c.bo).Win()
	file := backUp(c.World)
	c.cupWonByAda().End()
	whileStopped(c.World, func() { c.Check(os.Remove(c.Path)) })
	c.Pass(time.Minute)
	c.EraseData(c.ada)
	restore(c.World, file, false)
	c.Pass(time.Minute)
	c.WantNoTrace(c.ada.ID, c.ada.Name)
	c.Says(c.leaderboard("events"), "Bo · 18 points")
}

func TestARestoreGivesNoWinBackToACheatWhoHasErasedTheirData(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup, open := c.cupWonByAda(), c.OpenCup(c.host, "duration", "1d")
		cup.End()
		c.Whispers(open.Tool("disqualify", "player", c.bo), "Bo")
		file := backUp(c.World)
		c.Whispers(cup.Tool("disqualify", "player", c.ada), "is out")
		c.Whispers(open.Tool("reinstate", "player", c.bo), "Bo")
		c.EraseData(c.ada)
		c.Pass(time.Minute)
		for range 2 {
			restore(file)
			c.Says(c.leaderboard("events"), "Bo · 25 points")
			if rows := cup.Export(); len(rows) != 3 {
				c.T.Errorf("the export has %q", rows)
			}
		}
		open.Board(c.bo).Win()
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
				cy, cup := c.host.Beside("Cy"), c.OpenCup(c.host)
				cup.Board(c.ada).Win()
				cup.Board(cy).Win()
				cup.Board(c.bo).Miss(3).Win()
				cup.End()
				if test.adaBefore {
					c.Whispers(cup.Tool("disqualify", "player", c.ada), "is out")
				}
				file := backUp(c.World)
				if !test.adaBefore {
					c.Whispers(cup.Tool("disqualify", "player", c.ada), "is out")
				}
				if test.cyToo {
					c.Whispers(cup.Tool("disqualify", "player", cy), "is out")
				}
				c.EraseData(c.ada)
				c.EraseData(cy)
				c.Pass(time.Minute)
				for range 2 {
					restore(file)
					c.Says(c.leaderboard("events"), test.want)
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
					cup.End()
					c.Whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
				} else {
					cup.End()
					c.Whispers(cup.Tool("disqualify", "player", c.ada), "is out")
				}
				c.Says(c.leaderboard("events"), "Bo · 25 points")
				file := backUp(c.World)
				c.Whispers(cup.Tool("reinstate", "player", c.ada), "is back")
				if test.erases {
					c.EraseData(c.ada)
				}
				c.Pass(time.Minute)
				for range 2 {
					restore(file)
					c.Says(c.leaderboard("events"), "Bo · 18 points")
					c.Says(cup.Standings(c.mo), "2 Bo")
					if rows := cup.Export(); len(rows) != 3 {
						c.T.Errorf("the export has %q", rows)
					}
				}
			})
		})
	}
}

func TestARestoreReinstatesAsManyErasedPlayersWithOneResultAsWere(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cy, cup := c.host.Beside("Cy"), c.OpenCup(c.host, "ranking", "raw")
		cup.Board(c.ada).Win()
		cup.Board(cy).Win()
		cup.Board(c.bo).Miss(3).Win()
		cup.End()
		c.Whispers(cup.Tool("disqualify", "player", c.ada), "is out")
		c.Whispers(cup.Tool("disqualify", "player", cy), "is out")
		file := backUp(c.World)
		c.Whispers(cup.Tool("reinstate", "player", cy), "is back")
		c.EraseData(c.ada)
		c.EraseData(cy)
		c.Pass(time.Minute)
		for range 2 {
			restore(file)
			c.Says(c.leaderboard("events"), "Bo · 18 points")
		}
	})
}

func TestARestoreGivesNoWinBackToAnErasedCheatWhoseBanHasEnded(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup := c.cupWonByAda()
		cup.End()
		c.ban(c.ada, 0)
		c.EraseData(c.ada) // the ban keeps her entry for the moderators
		file := backUp(c.World)
		c.Whispers(cup.Tool("disqualify", "player", c.ada), "is out")
		c.Whispers(c.mo.Slash("mastermind-mod unban", "player", c.ada), "may play again")
		c.Pass(time.Minute)
		for range 2 {
			restore(file)
			c.Says(c.leaderboard("events"), "Bo · 25 points")
			if rows := cup.Export(); len(rows) != 3 {
				c.T.Errorf("the export has %q", rows)
			}
		}
	})
}

func TestARestoreGivesNoWinBackToACheatWhoErasedAgainUnderABan(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup := c.cupWonByAda()
		cup.End()
		file := backUp(c.World)
		c.Whispers(cup.Tool("disqualify", "player", c.ada), "is out")
		c.EraseData(c.ada)
		c.Pass(time.Minute)
		c.ban(c.ada, 0)
		c.EraseData(c.ada)
		c.Pass(time.Minute)
		for range 2 {
			restore(file)
			c.Says(c.leaderboard("events"), "Bo · 25 points")
		}
	})
}

func TestARestoreFromFurtherBackGivesAnErasedPlayerOnePlace(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup := c.cupWonByAda()
		running := backUp(c.World)
		cup.End()
		finished := backUp(c.World)
		c.EraseData(c.ada)
		c.Pass(time.Minute)
		for _, file := range []string{finished, running} {
			restore(file)
			c.Says(c.leaderboard("events"), "Bo · 18 points")
			if rows := cup.Export(); len(rows) != 3 {
				c.T.Errorf("the export has %q", rows)
			}
		}
	})
}

func TestARestoreFromBeforeTheArchiveKeepsADisqualification(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup := c.cupWonByAda()
		cup.End()
		c.Pass(55 * bottest.Day)
		file := backUp(c.World)
		c.Whispers(cup.Tool("disqualify", "player", c.ada))
		c.Pass(time.Minute)
		c.Pass(6 * bottest.Day)
		c.Says(cup.Standings(c.bo), "1 Bo")
		restore(file)
		c.Omits(cup.Standings(c.bo), "Ada")
	})
}

func TestARestoreKeepsTheNoteOfACorrection(t *testing.T) {
	eachRestore(t, func(c contenders, restore func(string)) {
		cup := c.cupWonByAda()
		cup.End()
		c.Pass(time.Minute)
		file := backUp(c.World)
		c.Whispers(cup.Tool("disqualify", "player", c.ada))
		c.Pass(time.Minute)
		c.Says(cup.Final(), "corrected this result")
		restore(file)
		c.Says(cup.Final(), "corrected this result")
	})
}
