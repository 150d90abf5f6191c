package storage

import (
	"context"
	"fmt"
	"time"

	"mastermind/storage/internal/kv"
)

const (
	// backupGrace is how late a daily backup may be before it is overdue. It allows for one retry.
	backupGrace = 2 * time.Hour
	// maxFailureLength bounds the stored cause of a failure, in characters.
	maxFailureLength = 500
)

// BackupStatus is how a database's daily backups stand.
type BackupStatus struct {
	Folder  string    // empty if none are made
	Newest  time.Time // zero if there is none
	Overdue bool      // the next one is more than two hours late
}

// DailyBackups looks at the daily backups that Maintain has made, given the same folder.
func DailyBackups(location, folder string) (BackupStatus, error) {
	return newBackupDir(location, folder).status(time.Now())
}

func (d backupDir) status(now time.Time) (BackupStatus, error) {
	status := BackupStatus{Folder: d.folder}
	made, err := d.dailies(now)
	if len(made) > 0 {
		status.Newest = made[len(made)-1]
		status.Overdue = now.Sub(status.Newest) > backupInterval+backupGrace
	}
	return status, err
}

// backupState is what Maintain last saw of the daily backups.
type backupState struct {
	folder          string
	started, newest time.Time
	failed          bool
}

// DailyBackups says how this process's daily backups stand, and whether its last attempt failed. It reads no disk.
func (s *Store) DailyBackups() (status BackupStatus, failed bool) {
	state := s.backups.Load()
	if state == nil {
		return BackupStatus{}, false
	}
	due := state.newest.Add(backupInterval)
	// A bot that was stopped gets time to catch up.
	return BackupStatus{state.folder, state.newest, min(s.Now().Sub(due), time.Since(state.started)) > backupGrace}, state.failed
}

// publishBackups updates what Store.DailyBackups reports. If the folder cannot be read, the time of the newest
// backup stays as it was.
func (s *Store) publishBackups(state *backupState, failed bool) {
	if status, err := newBackupDir(s.location, state.folder).status(s.Now()); err == nil {
		state.newest = status.Newest
	}
	state.failed = failed
	published := *state
	s.backups.Store(&published)
}

// noteBackupFailure stores a failure for Check, or with nil, forgets the last. If the disk
// is too full for that, the backup still shows as overdue.
func (s *Store) noteBackupFailure(ctx context.Context, failure error) {
	_ = s.engine.Update(ctx, housekeepingScope, func(w kv.Writer) error {
		k := []byte(backupFailureKey)
		if failure == nil {
			return w.Delete(k)
		}
		return w.Put(k, seal(k, fmt.Appendf(nil, "%s: %.*s", time.Now().UTC().Format("2006-01-02 15:04 UTC"), maxFailureLength, failure)))
	})
}
