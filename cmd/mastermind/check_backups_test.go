package main

import (
	"path/filepath"
	"strings"
	"testing"

	"mastermind/storage"
)

func TestCheckOfTheDailyBackups(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "old.db-daily-20200101T000000Z.backup"), "")
	for _, c := range []struct {
		database, folder, failure, mark, phrase string
	}{
		{"new.db", folder, "", "ok", "none in"},
		{"old.db", folder, "", "warning", "overdue"},
		{"old.db", folder, "noon: no space left", "PROBLEM", "no space left"},
		{"postgres://bot@127.0.0.1/games", "", "", "ok", "none in mastermind.backups"},
	} {
		var out strings.Builder
		checkBackups(&checklist{out: &out}, config{database: c.database, backupDir: c.folder, backupKeep: 7}, storage.Report{BackupFailure: c.failure})
		if !strings.HasPrefix(out.String(), c.mark) || !strings.Contains(out.String(), c.phrase) {
			t.Errorf("%+v gave:\n%s", c, out.String())
		}
	}
}
