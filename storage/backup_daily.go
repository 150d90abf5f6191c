package storage

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"slices"
	"time"

	"mastermind/storage/internal/disk"
)

const (
	backupInterval = 24 * time.Hour
	// backupPoll is how often to look whether a backup is due. The first look waits as long, so that a bot in a
	// crash loop does not spend its time on backups.
	backupPoll  = time.Minute
	backupRetry = time.Hour
)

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
	now := s.Now()
	made, err := dir.dailies(now)
	if err != nil || len(made) > 0 && now.Sub(made[len(made)-1]) < backupInterval {
		return err
	}
	if err := os.MkdirAll(dir.folder, disk.PrivateFolder); err != nil {
		return err
	}
	snapshot := takeSnapshot(ctx, s.engine, Describe(s.location), func() error { return nil })
	defer snapshot.Close()
	report, err := snapshot.save(ctx, dir.file(dailyFile, now), nil)
	if err != nil {
		return err
	}
	s.log.Info("made the daily backup", "file", dir.file(dailyFile, now), "records", report.Records)
	// Old backups are deleted only after a new one is made, so that failures never use up the good ones.
	expired := made[:max(len(made)+1-keep, 0)]
	if report.Damaged > 0 {
		s.log.Warn("the database has damaged records; `mastermind check` lists them", "damaged", report.Damaged)
		expired = dir.keepLastSound(ctx, expired, append(slices.Clip(made), now))
	}
	for _, old := range expired {
		if err := os.Remove(dir.file(dailyFile, old)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.log.Warn("cannot delete an old backup", "error", err)
		}
	}
	return nil
}

// keepLastSound removes from expired the last backup from before the damage, since a repair will need it.
func (d backupDir) keepLastSound(ctx context.Context, expired, all []time.Time) []time.Time {
	damage := func(made time.Time) int {
		report, err := surveyFile(ctx, d.file(dailyFile, made), nil, nil)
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
