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
	// backupPoll is also the wait after a start, which keeps a crash loop from doing nothing but backups.
	backupPoll  = time.Minute
	backupRetry = time.Hour

	backupTimeLayout = "20060102T150405Z"
	backupSuffix     = ".backup"
)

// shelf is one database's daily backups, in a folder that may hold anything else.
// A backup's time is in its name, which survives being copied.
type shelf struct {
	folder, prefix string
}

// newShelf has no folder if PostgreSQL is given none.
func newShelf(location, folder string) shelf {
	name := filepath.Base(location)
	if !isPath(location) {
		name = fmt.Sprintf("postgres-%08x", crc32.ChecksumIEEE([]byte(Describe(location))))
	} else if folder == "" {
		folder = location + ".backups"
	}
	return shelf{folder, name + "-daily-"}
}

func (s *Store) keepBackups(ctx context.Context, shelf shelf, keep int) {
	state := backupState{folder: shelf.folder, started: time.Now()}
	s.publishBackups(&state, false)
	for wait, noted := backupPoll, true; ; { // an earlier process may have noted a failure
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
		if noted { // first, so that the backup does not carry the note
			s.noteBackupFailure(ctx, nil)
		}
		err := s.backUpIfDue(ctx, shelf, keep)
		if ctx.Err() != nil {
			return
		}
		if wait, noted = backupPoll, err != nil; err != nil {
			s.log.Error("the daily backup failed, and will be tried again in an hour", "error", err)
			s.noteBackupFailure(ctx, err)
			wait = backupRetry
		}
		s.publishBackups(&state, err != nil)
	}
}

func (s *Store) backUpIfDue(ctx context.Context, shelf shelf, keep int) error {
	now := time.Now()
	made, err := shelf.list(now)
	if err != nil || len(made) > 0 && now.Sub(made[len(made)-1]) < backupInterval {
		return err
	}
	if err := os.MkdirAll(shelf.folder, disk.PrivateFolder); err != nil {
		return err
	}
	shelf.sweepDrafts(now)
	snapshot := takeSnapshot(ctx, s.engine, Describe(s.location), func() error { return nil })
	defer snapshot.Close()
	report, err := snapshot.save(ctx, shelf.path(now), nil)
	if err != nil {
		return err
	}
	s.log.Info("made the daily backup", "file", shelf.path(now), "records", report.Records)
	// Only now, so that a run of failures never eats the good backups.
	expired := made[:max(len(made)+1-keep, 0)]
	if report.Damaged > 0 {
		s.log.Warn("the database has damaged records; `mastermind check` lists them", "damaged", report.Damaged)
		expired = shelf.spareLastSound(ctx, expired, append(slices.Clip(made), now))
	}
	for _, old := range expired {
		if err := os.Remove(shelf.path(old)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.log.Warn("cannot delete an old backup", "error", err)
		}
	}
	return nil
}

// spareLastSound takes the last backup from before the damage off the expired ones, since a repair will need it.
func (s shelf) spareLastSound(ctx context.Context, expired, all []time.Time) []time.Time {
	damage := func(made time.Time) int {
		f, err := os.Open(s.path(made))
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
	if ctx.Err() != nil { // nothing was learned
		return nil
	}
	return expired
}

func (s shelf) path(made time.Time) string {
	return filepath.Join(s.folder, s.prefix+made.UTC().Format(backupTimeLayout)+backupSuffix)
}

// parse reads the time from a name that begins like one of this shelf's, and returns the rest of it.
func (s shelf) parse(name string) (made time.Time, rest string, ok bool) {
	name, ours := strings.CutPrefix(name, s.prefix)
	stamp, rest, found := strings.Cut(name, backupSuffix)
	made, err := time.Parse(backupTimeLayout, stamp)
	return made, rest, ours && found && err == nil
}

// list returns the times of the backups, oldest first. It passes over those from
// the future, or a clock that was once wrong would hold off backups for years.
func (s shelf) list(now time.Time) (times []time.Time, err error) {
	entries, err := os.ReadDir(s.folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		made, rest, ok := s.parse(entry.Name())
		if ok && rest == "" && entry.Type().IsRegular() && made.Sub(now) < backupInterval {
			times = append(times, made)
		}
	}
	return times, err
}

// sweepDrafts deletes what a killed process left. A recent draft may be another process's work.
func (s shelf) sweepDrafts(now time.Time) {
	entries, _ := os.ReadDir(s.folder) // the backup itself reports an unusable folder
	for _, entry := range entries {
		made, rest, ok := s.parse(strings.TrimPrefix(entry.Name(), "."))
		if ok && strings.HasSuffix(rest, disk.DraftSuffix) && now.Sub(made) > backupRetry {
			os.Remove(filepath.Join(s.folder, entry.Name()))
		}
	}
}
