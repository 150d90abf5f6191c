package storage

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
)

func TestBackupMovesEverythingThereAndBack(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		home := stocked(t, tempPath(t), "old", 3000)
		want := rawRecords(t, home)
		away, back := newLocation(t), tempPath(t)
		kvtest.Must(t, restore(t.Context(), away, backedUp(t, home), false, nil))
		kvtest.Must(t, restore(t.Context(), back, backedUp(t, away), false, nil))
		wantRawRecords(t, away, want)
		wantRawRecords(t, back, want)
	})
}

func TestBackupOfARunningBotIsOneInstant(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := newLocation(t)
		s, _ := runAsBot(t, location)
		putSealed(t, s, "before", 5000)
		wantReport(t, location, Report{Records: 5000, Running: true})

		file, copied := tempPath(t), tempPath(t)
		play := sync.OnceFunc(func() { putSealed(t, s, "during", 5000) })
		kvtest.Must(t, backUp(t.Context(), location, file, func(_, _ int64) { play() }))
		kvtest.Must(t, restore(t.Context(), copied, file, false, nil))
		if got := strings.Count(strings.Join(rawRecords(t, copied), ""), "before/"); got != 5000 {
			t.Errorf("%d records are from before the backup began, want all 5000", got)
		}
	})
}

func TestProgressRisesToItsTotal(t *testing.T) {
	location, file := stocked(t, tempPath(t), "old", 2500), tempPath(t)
	var last, end, calls int64
	progress := func(done, total int64) {
		if done <= last || done > total {
			t.Errorf("progress went from %d to %d of %d", last, done, total)
		}
		last, end, calls = done, total, calls+1
	}
	finished := func(err error) {
		t.Helper()
		if err != nil || last != end || calls < 3 {
			t.Errorf("ended with %v at %d of %d, after %d calls", err, last, end, calls)
		}
		last, calls = 0, 0
	}
	finished(backUp(t.Context(), location, file, progress))
	_, err := Check(t.Context(), location, progress)
	finished(err)
}

func TestEachPassOfARestoreAndARepairIsCountedToItsEnd(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := stocked(t, newLocation(t), "old", 2500)
		file := backedUp(t, location)
		var finished []string
		steps := func(name string) func(done, total int64) {
			var last, calls int64
			return func(done, total int64) {
				if done <= last || done > total {
					t.Errorf("%s went from %d to %d of %d", name, last, done, total)
				}
				if last, calls = done, calls+1; done == total && calls >= 3 {
					finished = append(finished, name)
				}
			}
		}
		_, restoreErr := Restore(t.Context(), location, file, RestoreOptions{Force: true, Backups: Backups{t.TempDir(), 1}, Steps: steps})
		_, repairErr := Repair(t.Context(), location, RepairOptions{}, steps)
		want := []string{"Verifying the backup", "Reading the present database", "Restoring", "Looking for damage", "Looking for lost timers"}
		if !isPath(location) {
			want = slices.Insert(want, 2, "Backing up the present database")
		}
		if restoreErr != nil || repairErr != nil || !slices.Equal(finished, want) {
			t.Errorf("got %q: %v, %v", finished, restoreErr, repairErr)
		}
	})
}

func TestBackupLeavesAWholeFileOrNone(t *testing.T) {
	location, folder := stocked(t, tempPath(t), "old", 3000), t.TempDir()
	file := filepath.Join(folder, "saved")

	ctx, cancel := context.WithCancel(t.Context())
	if err := backUp(ctx, location, file, func(_, _ int64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted backup gave %v", err)
	}
	missing := filepath.Join(folder, "missing.db")
	wantMention(t, backUp(t.Context(), missing, file, nil), missing, "no database")
	wantMention(t, backUp(t.Context(), location, filepath.Join(folder, "gone", "saved"), nil), "gone does not exist")
	wantFolder(t, folder)

	kvtest.Must(t, backUp(t.Context(), location, file, nil))
	wantFolder(t, folder, "saved")
	if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is not private: %v, %v", info, err)
	}
}

func TestBackupNeverOverwrites(t *testing.T) {
	location, file := stocked(t, tempPath(t), "old", 3), tempPath(t)
	arrive := func(_, _ int64) { kvtest.Must(t, os.WriteFile(file, []byte("precious"), 0o600)) }
	wantMention(t, backUp(t.Context(), location, file, arrive), file, "already exists")
	wantMention(t, backUp(t.Context(), location, file, nil), file, "already exists")
	if got := string(fileBytes(t, file)); got != "precious" {
		t.Errorf("the file now holds %.20q", got)
	}
}

func TestDamagedRecordSpoilsOnlyItself(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location, copied := newLocation(t), newLocation(t)
		s, stop := runAsBot(t, location)
		putSealed(t, s, "old", 10)
		kvtest.Must(t, s.engine.Update(t.Context(), 1, func(w kv.Writer) error {
			return w.Put([]byte("key00004"), []byte("rotten"))
		}))
		wantReport(t, location, Report{Records: 10, Damaged: 1, Running: true})
		kvtest.Must(t, restore(t.Context(), copied, backedUp(t, location), false, nil))
		stop()
		wantRawRecords(t, copied, rawRecords(t, location))
	})
}

func TestDamagedKeyDisplacesNoSoundRecord(t *testing.T) {
	for _, damaged := range []string{"key00003", "key00005", "Key00004", "zey00004"} {
		path, copied := stocked(t, tempPath(t), "old", 10), tempPath(t)
		content := bytes.ReplaceAll(fileBytes(t, path), []byte("key00004"), []byte(damaged))
		kvtest.Must(t, os.WriteFile(path, content, 0o600))

		wantReport(t, path, Report{Records: 10, Damaged: 1})
		kvtest.Must(t, restore(t.Context(), copied, backedUp(t, path), false, nil))
		wantReport(t, copied, Report{Records: 9})
	}
}

func TestCheckCreatesNothing(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		location := newLocation(t)
		wantReport(t, location, Report{Missing: true})
		wantReport(t, location, Report{Missing: true})
		if isPath(location) {
			wantFolder(t, filepath.Dir(location))
		}
	})
	_, err := Check(t.Context(), filepath.Join(t.TempDir(), "gone", "games.db"), nil)
	wantMention(t, err, "gone does not exist")
}

func TestFileHeldWithoutASocketIsExplained(t *testing.T) {
	t.Parallel()
	path := tempPath(t)
	openLocation(t, path)
	wantMention(t, backUp(t.Context(), path, tempPath(t), nil), path, "another process")
}

func backUp(ctx context.Context, location, file string, progress func(done, total int64)) error {
	_, err := Backup(ctx, location, file, progress)
	return err
}
