package storage

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"mastermind/storage/internal/disk"
)

// leftoverDays is how long leftovers last where no daily backups are kept.
const leftoverDays = 7

// deleteLeftovers gives the backups' lifetime to the other files that hold players' data: what a restore has replaced,
// what a repair has kept, the backup before an upgrade, the journal and abandoned drafts.
func (s *Store) deleteLeftovers(backups Backups) {
	dir, now := newBackupDir(s.location, backups.Folder), s.Now()
	expired := now.AddDate(0, 0, -cmp.Or(backups.Keep, leftoverDays))
	remove := func(folder, pattern string, before time.Time) {
		files, _ := datedFiles(folder, pattern) // the daily backup reports an unusable folder
		for _, f := range files {
			if !f.made.Before(before) {
				continue
			}
			if err := os.Remove(f.path); err == nil {
				s.log.Info("deleted a file that has outlived the backups", "file", f.path)
			} else if !errors.Is(err, fs.ErrNotExist) {
				s.log.Warn("cannot delete a file that has outlived the backups", "error", err)
			}
		}
	}
	name := regexp.QuoteMeta(dir.name)
	remove(dir.folder, name+`-(upgrade|replaced)-TIME\.backup`, expired)
	// A recent draft may be another process's work.
	remove(dir.folder, `\.`+name+`-\w+-TIME\.backup\.\d+`+regexp.QuoteMeta(disk.DraftSuffix), now.Add(-backupRetry))

	journalExpired := expired
	if made, _ := dir.dailies(now); backups.Keep > 0 && len(made) > 0 && made[len(made)-1].Before(expired) {
		journalExpired = made[len(made)-1] // no backup holds what it tells of the time since
	}
	remove(dir.folder, name+regexp.QuoteMeta(string(journalFile)), journalExpired.Truncate(backupInterval))

	beside := []string{filepath.Join(dir.folder, serverDamage), serverDamage} // format 2 used the working folder
	if isPath(s.location) {
		target, _ := filepath.EvalSymlinks(s.location)
		beside = []string{s.location, cmp.Or(target, s.location)}
	}
	for _, path := range beside {
		remove(filepath.Dir(path), regexp.QuoteMeta(filepath.Base(path))+`\.(replaced|damaged)-TIME(-\d+)?(\.txt)?`, expired)
	}
}
