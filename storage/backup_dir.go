package storage

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mastermind/storage/internal/disk"
)

const (
	backupInterval = 24 * time.Hour
	// backupPoll is how often to look whether a backup is due. The first look waits as long, so that a bot in a
	// crash loop does not spend its time on backups.
	backupPoll  = time.Minute
	backupRetry = time.Hour

	backupTimeLayout = "20060102T150405Z"
	backupSuffix     = ".backup"
)

// backupDir is one database's daily backups, in a folder that may hold anything else.
// A backup's time is in its name, which survives being copied.
type backupDir struct {
	folder, prefix string
}

// newBackupDir leaves the folder empty for PostgreSQL if none is given, since there is no file to put it
// beside.
func newBackupDir(location, folder string) backupDir {
	name := filepath.Base(location)
	if !isPath(location) {
		name = fmt.Sprintf("postgres-%08x", crc32.ChecksumIEEE([]byte(Describe(location))))
	} else if folder == "" {
		folder = location + ".backups"
	}
	return backupDir{folder, name + "-daily-"}
}

func (s *Store) keepBackups(ctx context.Context, dir backupDir, keep int) {
	state := backupState{folder: dir.folder, started: time.Now()}
	s.publishBackups(&state, false)
	wait := backupPoll
	failureStored := true // an earlier process may have left one
	for {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
		if failureStored { // cleared first, or the backup would hold the old failure
			s.noteBackupFailure(ctx, nil)
		}
		err := s.backUpIfDue(ctx, dir, keep)
		if ctx.Err() != nil {
			return
		}
		wait, failureStored = backupPoll, err != nil
		if err != nil {
			s.log.Error("the daily backup failed, and will be tried again in an hour", "error", err)
			s.noteBackupFailure(ctx, err)
			wait = backupRetry
		}
		s.publishBackups(&state, err != nil)
	}
}

func (s *Store) backUpIfDue(ctx context.Context, dir backupDir, keep int) error {
	now := time.Now()
	made, err := dir.list(now)
	if err != nil || len(made) > 0 && now.Sub(made[len(made)-1]) < backupInterval {
		return err
	}
	if err := os.MkdirAll(dir.folder, disk.PrivateFolder); err != nil {
		return err
	}
	dir.deleteOldDrafts(now)
	snapshot := takeSnapshot(ctx, s.engine, Describe(s.location), func() error { return nil })
	defer snapshot.Close()
	report, err := snapshot.save(ctx, dir.path(now), nil)
	if err != nil {
		return err
	}
	s.log.Info("made the daily backup", "file", dir.path(now), "records", report.Records)
	// Old backups are deleted only after a new one is made, so that failures never use up the good ones.
	expired := made[:max(len(made)+1-keep, 0)]
	if report.Damaged > 0 {
		s.log.Warn("the database has damaged records; `mastermind check` lists them", "damaged", report.Damaged)
		expired = dir.keepLastSound(ctx, expired, append(slices.Clip(made), now))
	}
	for _, old := range expired {
		if err := os.Remove(dir.path(old)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.log.Warn("cannot delete an old backup", "error", err)
		}
	}
	return nil
}

// keepLastSound removes from expired the last backup from before the damage, since a repair will need it.
func (d backupDir) keepLastSound(ctx context.Context, expired, all []time.Time) []time.Time {
	damage := func(made time.Time) int {
		f, err := os.Open(d.path(made))
		if err != nil {
			return math.MaxInt
		}
		defer f.Close()
		report, err := survey(ctx, f, nil)
		if err != nil {
			return math.MaxInt
		}
		return report.Damaged
	}
	for i := range expired {
		if damage(all[i]) < damage(all[i+1]) {
			return slices.Concat(expired[:i], expired[i+1:])
		}
	}
	if ctx.Err() != nil { // the backups were not read, so delete none
		return nil
	}
	return expired
}

func (d backupDir) path(made time.Time) string {
	return filepath.Join(d.folder, d.prefix+made.UTC().Format(backupTimeLayout)+backupSuffix)
}

// parse reads the time from a name that begins like a daily backup's, and returns the rest of the name.
func (d backupDir) parse(name string) (made time.Time, rest string, ok bool) {
	name, ours := strings.CutPrefix(name, d.prefix)
	stamp, rest, found := strings.Cut(name, backupSuffix)
	made, err := time.Parse(backupTimeLayout, stamp)
	return made, rest, ours && found && err == nil
}

// list returns the times of the backups, oldest first. It passes over those from
// the future, or a clock that was once wrong would hold off backups for years.
func (d backupDir) list(now time.Time) (times []time.Time, err error) {
	entries, err := os.ReadDir(d.folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		made, rest, ok := d.parse(entry.Name())
		if ok && rest == "" && entry.Type().IsRegular() && made.Sub(now) < backupInterval {
			times = append(times, made)
		}
	}
	return times, err
}

// deleteOldDrafts deletes what a killed process left. A recent draft may be another process's work.
func (d backupDir) deleteOldDrafts(now time.Time) {
	entries, _ := os.ReadDir(d.folder) // the backup itself reports an unusable folder
	for _, entry := range entries {
		made, rest, ok := d.parse(strings.TrimPrefix(entry.Name(), "."))
		if ok && strings.HasSuffix(rest, disk.DraftSuffix) && now.Sub(made) > backupRetry {
			os.Remove(filepath.Join(d.folder, entry.Name()))
		}
	}
}
