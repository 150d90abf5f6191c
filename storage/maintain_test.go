package storage

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

func TestSocketIsPrivateAtAnyDepth(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes, and links need a privilege")
	}
	folder := filepath.Join(t.TempDir(), strings.Repeat("deep/", 40))
	kvtest.Must(t, os.MkdirAll(folder, 0o755))
	path := filepath.Join(folder, strings.Repeat("long", 30)+".db")
	_, stop := runAsBot(t, path)
	kvtest.Must(t, filepath.Walk(path+".run", func(name string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", filepath.Base(name), info.Mode())
		}
		return err
	}))
	alias := tempPath(t)
	kvtest.Must(t, os.Symlink(path, alias))
	wantReport(t, alias, Report{Running: true})
	stop()
	wantFolder(t, folder, filepath.Base(path))
}

func TestStaleSocketIsIgnoredAndReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	stocked(t, "games.db", "old", 2)
	kvtest.Must(t, os.Mkdir("games.db.run", 0o700))
	killed, err := net.ListenUnix("unix", &net.UnixAddr{Name: "games.db.run/socket"})
	kvtest.Must(t, err)
	killed.SetUnlinkOnClose(false)
	kvtest.Must(t, killed.Close())

	wantReport(t, "games.db", Report{Records: 2})
	runAsBot(t, "games.db")
	wantReport(t, "games.db", Report{Records: 2, Running: true})
}

// keepBackupsFor keeps two daily backups on a bubble's clock, which starts with the year 2000.
func keepBackupsFor(t *testing.T, d time.Duration, path, folder string) {
	s := openLocation(t, path)
	defer s.Close()
	ctx, cancel := context.WithTimeout(t.Context(), d)
	defer cancel()
	s.keepBackups(ctx, newBackupDir(path, folder), 2)
}

func TestDailyBackupsRotate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, folder := stocked(t, tempPath(t), "old", 5), filepath.Join(t.TempDir(), "backups")
		keepBackupsFor(t, 59*time.Second, path, folder)
		wantFolder(t, folder)
		keepBackupsFor(t, 61*time.Second, path, folder)
		keepBackupsFor(t, 23*time.Hour, path, folder)
		wantFolder(t, folder, "games.db-daily-20000101T000159Z.backup")

		strangers := []string{
			"notes.txt", "games.db-daily-mine.backup", "other.db-daily-19990101T000000Z.backup",
			"games.db-daily-19990101T000000Z.backup.keep", "games.db-daily-20990101T000000Z.backup",
		}
		for _, name := range strangers {
			kvtest.Must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		}
		keepBackupsFor(t, 50*time.Hour, path, folder)
		newest := "games.db-daily-20000104T000200Z.backup"
		wantFolder(t, folder, append(strangers, "games.db-daily-20000103T000200Z.backup", newest)...)

		copied := tempPath(t)
		kvtest.Must(t, restore(t.Context(), copied, filepath.Join(folder, newest), false, nil))
		wantRawRecords(t, copied, rawRecords(t, path))
	})
}

func TestFailedDailyBackupIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, folder := stocked(t, tempPath(t), "old", 5), filepath.Join(t.TempDir(), "backups")
		kvtest.Must(t, os.WriteFile(folder, []byte("in the way"), 0o600))
		time.AfterFunc(10*time.Minute, func() { os.Remove(folder) })
		keepBackupsFor(t, 2*time.Hour, path, folder)
		wantFolder(t, folder, "games.db-daily-20000101T010100Z.backup")
	})
}

func TestMaintainKeepsBackupsBesideTheFile(t *testing.T) {
	for keep, want := range [][]string{nil, {"games.db-daily-20000101T000100Z.backup"}} {
		synctest.Test(t, func(t *testing.T) {
			path := tempPath(t)
			// Play goes on without the socket, and a listener would stop the bubble's clock.
			kvtest.Must(t, os.WriteFile(path+".run", []byte("in the way"), 0o600))
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			openLocation(t, path).Maintain(ctx, Backups{Keep: keep}, nil)
			wantFolder(t, path+".backups", want...)
		})
	}
}

func TestFailedAndOverdueBackupsShow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, folder := stocked(t, tempPath(t), "old", 5), filepath.Join(t.TempDir(), "backups")
		kvtest.Must(t, os.WriteFile(folder, []byte("in the way"), 0o600))
		keepBackupsFor(t, 3*time.Hour, path, folder)
		if report, err := Check(t.Context(), path, nil); err != nil || !strings.Contains(report.BackupFailure, folder) {
			t.Errorf("Check = %+v, %v", report, err)
		}
		kvtest.Must(t, os.Remove(folder))
		keepBackupsFor(t, time.Hour, path, folder)
		wantReport(t, path, Report{Records: 5})
		for _, overdue := range []bool{false, true} {
			if status, err := DailyBackups(path, folder); err != nil || status.Overdue != overdue || status.Newest.IsZero() {
				t.Errorf("DailyBackups = %+v, %v", status, err)
			}
			time.Sleep(26 * time.Hour)
		}
	})
}

func TestLastSoundBackupOutlivesTheRotation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, folder := stocked(t, tempPath(t), "old", 5), t.TempDir()
		keepBackupsFor(t, 25*time.Hour, path, folder)
		edit(t, path, func(tx *Tx) { scratch(tx, key("key00002")) })
		keepBackupsFor(t, 5*24*time.Hour, path, folder)
		wantFolder(t, folder, "games.db-daily-20000102T000100Z.backup", "games.db-daily-20000106T000100Z.backup", "games.db-daily-20000107T000100Z.backup")
		wantRepair(t, path, RepairOptions{BackupDir: folder}, 0, "20000102")
	})
}

func TestCopiesOfTheDataLastAsLongAsTheBackups(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, folder := tempPath(t), t.TempDir()
		beside := []string{"games.db.replaced-20000101T000000Z", "games.db.replaced-20000101T000000Z-2", "games.db.damaged-20000101T000000Z.txt"}
		among := []string{"games.db-upgrade-20000101T000000Z.backup", "games.db-replaced-20000101T000000Z.backup", "games.db-journal-20000101T000000Z.log"}
		kept := []string{"games.db.run", "games.db.replaced-20000101T000000Z.keep", "other.db.replaced-20000101T000000Z"}
		for _, name := range append(beside, kept...) {
			kvtest.Must(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), nil, 0o600))
		}
		for _, name := range append(among, ".games.db-daily-19991231T000000Z.backup.1.partial") {
			kvtest.Must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		}
		s := openLocation(t, path)
		maintainFor := func(d time.Duration) {
			ctx, cancel := context.WithTimeout(t.Context(), d)
			defer cancel()
			s.Maintain(ctx, Backups{folder, 2}, nil)
		}
		maintainFor(47 * time.Hour)
		wantFolder(t, filepath.Dir(path), slices.Concat(beside, kept, []string{"games.db"})...)
		wantFolder(t, folder, append(among, "games.db-daily-20000101T000100Z.backup", "games.db-daily-20000102T000100Z.backup")...)
		maintainFor(26 * time.Hour)
		wantFolder(t, filepath.Dir(path), append(kept, "games.db")...)
		wantFolder(t, folder, "games.db-daily-20000103T000100Z.backup", "games.db-daily-20000104T000100Z.backup")
	})
}

func TestARunningBotClearsItsFileOfWhatWasDeletedEachDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := tempPath(t)
		kvtest.Must(t, os.WriteFile(path+".run", []byte("in the way"), 0o600))
		s := openLocation(t, path)
		var before int
		time.AfterFunc(time.Hour, func() {
			putSealed(t, s, "erased", 5000)
			putSealed(t, s, "kept", 5000)
			before = len(fileBytes(t, path))
		})
		ctx, cancel := context.WithTimeout(t.Context(), 25*time.Hour)
		defer cancel()
		s.Maintain(ctx, Backups{}, nil)
		if after := fileBytes(t, path); len(after) > before/2 || bytes.Contains(after, []byte("erased")) || bytes.Count(after, []byte("kept/")) < 5000 {
			t.Errorf("a file of %d bytes now has %d, or the wrong values", before, len(after))
		}
	})
}

func TestADamagedFileIsNotCompacted(t *testing.T) {
	path := stocked(t, tempPath(t), "old", 5)
	edit(t, path, func(tx *Tx) { wreck(tx, key("key00002")) })
	before := fileBytes(t, path)
	if err := openLocation(t, path).Compact(t.Context(), nil); !errors.Is(err, ErrDamaged) || !bytes.Equal(fileBytes(t, path), before) {
		t.Errorf("Compact = %v, or it changed the file", err)
	}
	wantFolder(t, filepath.Dir(path), "games.db")
}

func TestPostgreSQLIsBackedUpUnasked(t *testing.T) {
	location := stocked(t, pgtest.URL(t), "old", 5)
	t.Chdir(t.TempDir())
	kvtest.Must(t, openLocation(t, location).backUpIfDue(t.Context(), newBackupDir(location, ""), 7))
	if status, err := DailyBackups(location, ""); err != nil || status.Folder != "mastermind.backups" || status.Newest.IsZero() {
		t.Errorf("DailyBackups = %+v, %v", status, err)
	}
}
