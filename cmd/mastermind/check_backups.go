package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"mastermind/storage"
)

func checkBackups(list *checklist, c config, report storage.Report) {
	if c.backupKeep == 0 {
		list.note("skipped", "Backups", "BACKUP_KEEP is 0, so the bot makes none")
		return
	}
	status, err := storage.DailyBackups(c.database, c.backupDir)
	if err == nil {
		err = tryFolder(status.Folder)
	}
	newest := "there is none in " + status.Folder + " yet"
	if !status.Newest.IsZero() {
		newest = "the newest in " + status.Folder + " is from " + status.Newest.Format("2006-01-02 15:04 UTC")
	}
	switch {
	case err != nil:
		list.problem("Backups", fmt.Sprintf("cannot write to %s, the folder for daily backups (BACKUP_DIR): %v", status.Folder, err))
	case report.BackupFailure != "":
		list.problem("Backups", "the daily backup failed at "+report.BackupFailure+"\nThe bot tries again each hour, and after a restart; "+newest)
	case status.Overdue || report.Running && status.Newest.IsZero():
		list.note("warning", "Backups", "a daily backup is overdue: "+newest+".\nThe bot makes one a minute after it starts; if it has run for longer, read its log")
	default:
		list.note("ok", "Backups", newest)
	}
	if warning := containerMounts().backupsAtRisk(c); warning != "" {
		list.note("warning", "Backups", warning)
	}
}

// tryFolder writes to the folder or, since the bot makes it when it is missing, to the nearest one above it.
func tryFolder(dir string) error {
	nearest := dir
	for _, err := os.Stat(nearest); errors.Is(err, fs.ErrNotExist) && filepath.Dir(nearest) != nearest; _, err = os.Stat(nearest) {
		nearest = filepath.Dir(nearest)
	}
	probe, err := os.CreateTemp(nearest, ".check-*")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
