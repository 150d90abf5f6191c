package storage

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

// afterTheBackup has player 1 erased, 2 banned, 3 let back in, and a game begun.
func afterTheBackup(t *testing.T, location string, backups Backups) (backup string) {
	now := At(time.Now())
	edit(t, location, func(tx *Tx) {
		tx.PutPulse(now.Add(-time.Hour))
		tx.Members().Put(1, Member{Name: "Ada"})
		tx.Members().Put(4, Member{Name: "Back again"})
		tx.Erased().Put(HashPlayer(4), now.Add(-2*time.Hour))
		tx.Bans().Put(3, Ban{At: 1})
	})
	backup = backedUp(t, location)
	s := openLocation(t, location)
	defer s.Close()
	s.KeepJournal(backups.Folder)
	inScope(t, s, repairedServer, func(tx *Tx) {
		tx.PutPulse(now)
		tx.Members().Delete(1)
		tx.Erased().Put(HashPlayer(1), now)
		tx.Bans().Put(2, Ban{At: now})
		tx.Bans().Delete(3)
		tx.Boards().Put(9, Board{ID: 9})
	})
	return backup
}

func wantCarried(t *testing.T, location, backup string, backups Backups, want RestorePlan) {
	t.Helper()
	var got RestorePlan
	_, err := Restore(t.Context(), location, backup, RestoreOptions{Force: true, Backups: backups, Tell: func(plan RestorePlan) { got = plan }})
	kvtest.Must(t, err)
	if want.Taken = got.Taken; got != want || time.Since(got.Taken).Round(time.Hour) != time.Hour {
		t.Errorf("the plan is %+v, want %+v", got, want)
	}
	edit(t, location, func(tx *Tx) {
		banned, _ := Later(tx.Bans()).Get(2)
		lifted, changed := Later(tx.Bans()).Get(3)
		if erased := Later(tx.Erasures()).IDs(); !slices.Equal(erased, []uint64{1}) || banned.At == 0 || lifted.At != 0 || changed != want.Known {
			t.Errorf("it carries the erasures %v and the bans %+v and %+v", erased, banned, lifted)
		}
	})
}

func TestRestoreCarriesErasuresAndBansFromWhereverTheyAre(t *testing.T) {
	carried := RestorePlan{Known: true, Erasures: 1, Bans: 1}
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		t.Run("the replaced database", func(t *testing.T) {
			location, want := newLocation(t), carried
			want.LostGames = 1
			wantCarried(t, location, afterTheBackup(t, location, Backups{t.TempDir(), 7}), Backups{t.TempDir(), 7}, want)
		})
		t.Run("a database that was begun anew", func(t *testing.T) {
			anew := newLocation(t)
			afterTheBackup(t, anew, Backups{t.TempDir(), 7})
			backup := afterTheBackup(t, tempPath(t), Backups{t.TempDir(), 7})
			wantCarried(t, anew, backup, Backups{t.TempDir(), 7}, RestorePlan{Erasures: 1, Bans: 1, LostGames: 1})
		})
		t.Run("a journal under another name", func(t *testing.T) {
			backups := Backups{t.TempDir(), 7}
			afterTheBackup(t, filepath.Join(t.TempDir(), "another bot.db"), backups)
			backup := afterTheBackup(t, filepath.Join(t.TempDir(), "moved.db"), backups)
			wantCarried(t, newLocation(t), backup, backups, carried)
		})
		for name, lose := range map[string]func(lost string, dir backupDir){
			"the journal of a lost database": func(string, backupDir) {},
			"a later daily backup": func(lost string, dir backupDir) {
				kvtest.Must(t, backUp(t.Context(), lost, dir.file(dailyFile, time.Now()), nil))
				days, _ := dir.list(journalFile)
				kvtest.Must(t, os.Remove(dir.file(journalFile, days[0])))
			},
		} {
			t.Run(name, func(t *testing.T) {
				lost, backups := newLocation(t), Backups{t.TempDir(), 7}
				dir := newBackupDir(lost, backups.Folder)
				daily := dir.file(dailyFile, time.Now().Add(-time.Hour))
				kvtest.Must(t, os.Rename(afterTheBackup(t, lost, backups), daily))
				lose(lost, dir)
				wantCarried(t, newLocation(t), daily, Backups{t.TempDir(), 7}, carried)
			})
		}
	})
}

func TestRestoreOfAnUnreadableFileGoesByTheJournal(t *testing.T) {
	path := tempPath(t)
	backup := afterTheBackup(t, path, Backups{})
	kvtest.Must(t, os.WriteFile(path, fileBytes(t, path)[:5000], 0o600))
	var plan RestorePlan
	_, err := Restore(t.Context(), path, backup, RestoreOptions{Tell: func(told RestorePlan) { plan = told }})
	if !errors.Is(err, ErrNotEmpty) || plan.Unread == nil || plan.Erasures != 1 || plan.Bans != 1 {
		t.Errorf("Restore = %v, after the plan %+v", err, plan)
	}
}

func TestAForcedRestoreKeepsPostgreSQLsRecords(t *testing.T) {
	location, backups := stocked(t, pgtest.URL(t), "current", 9), Backups{t.TempDir(), 7}
	want, backup := rawRecords(t, location), backedUp(t, stocked(t, tempPath(t), "saved", 5))
	_, err := Restore(t.Context(), location, backup, RestoreOptions{Force: true, Backups: Backups{backup, 7}})
	wantMention(t, err, "must be backed up")
	wantRawRecords(t, location, want)

	_, err = Restore(t.Context(), location, backup, RestoreOptions{Force: true, Backups: backups})
	kvtest.Must(t, err)
	kept, _ := filepath.Glob(filepath.Join(backups.Folder, "*-replaced-*.backup")) // the pattern is well formed
	kvtest.Must(t, restore(t.Context(), location, kept[0], true, nil))
	wantRawRecords(t, location, want)
}

func FuzzAJournalOutlivesAnyTornLine(f *testing.F) {
	f.Add([]byte("AaMBGxg"))
	f.Add([]byte("\x00\x00\n\n="))
	f.Fuzz(func(t *testing.T, torn []byte) {
		j := journal{dir: backupDir{t.TempDir(), "games.db"}}
		kvtest.Must(t, os.WriteFile(j.dir.file(journalFile, time.Unix(0, 0)), torn, 0o600))
		kvtest.Must(t, j.write(journalEntry{At: 5, Origin: 7}))
		if entries, err := j.dir.readJournal(); err != nil || len(entries) != 1 || entries[0].Origin != 7 {
			t.Errorf("read %+v, %v", entries, err)
		}
	})
}

func TestOnlyASharedPastMakesAnOlderDatabaseTheBackupsOwn(t *testing.T) {
	for game, own := range map[uint64]bool{9: true, 11: false} {
		older := func(game uint64, change func(*Tx)) string {
			path := tempPath(t)
			edit(t, path, func(tx *Tx) {
				tx.delete(key(originKey))
				tx.Boards().Put(game, Board{ID: game, Started: 5})
				change(tx)
			})
			return path
		}
		backup := backedUp(t, older(9, func(tx *Tx) { tx.Events().Put(1, Event{ID: 1, Stage: Running}) }))
		replaced := older(game, func(*Tx) {})
		kvtest.Must(t, restore(t.Context(), replaced, backup, true, nil))
		edit(t, replaced, func(tx *Tx) {
			if _, pruned := Later(tx.Events()).Get(1); pruned != own {
				t.Errorf("with the game %d, the event counts as pruned: %v", game, pruned)
			}
		})
	}
}

func TestATrialCopyChangesNothingInALaterRestore(t *testing.T) {
	location, trial, backups := tempPath(t), filepath.Join(t.TempDir(), "trial.db"), Backups{t.TempDir(), 7}
	backup := afterTheBackup(t, location, backups)
	_, err := Restore(t.Context(), trial, backup, RestoreOptions{Backups: backups})
	kvtest.Must(t, err)
	s := openLocation(t, trial)
	s.KeepJournal(backups.Folder)
	inScope(t, s, repairedServer, func(tx *Tx) { tx.Bans().Delete(2) })

	kvtest.Must(t, os.Remove(location))
	wantCarried(t, location, backup, backups, RestorePlan{Known: true, Erasures: 1, Bans: 1})
}

func TestTheJournalOfAnUpgradedDatabaseGoesWithItsOlderBackups(t *testing.T) {
	path, backups := tempPath(t), Backups{t.TempDir(), 7}
	edit(t, path, func(tx *Tx) {
		tx.Bans().Put(3, Ban{At: 1})
		tx.delete(key(originKey))
		tx.fail(tx.writer.Put([]byte(formatKey), sealFormat(2)))
	})
	backup, s := backedUp(t, path), openLocation(t, path)
	s.KeepJournal(backups.Folder)
	inScope(t, s, repairedServer, func(tx *Tx) { tx.Bans().Delete(3) })
	kvtest.Must(t, errors.Join(s.Close(), os.Remove(path)))
	_, err := Restore(t.Context(), path, backup, RestoreOptions{Backups: backups})
	kvtest.Must(t, err)
	edit(t, path, func(tx *Tx) {
		if _, lifted := Later(tx.Bans()).Get(3); !lifted {
			t.Error("the ban is back")
		}
	})
}
