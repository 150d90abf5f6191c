package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"mastermind/storage"
)

func checkCommand() command {
	return command{
		name:    "check",
		summary: "test the settings, database and token; print the invite link",
		details: `Reads the settings, verifies every record in the database, asks Discord whose
token this is, and prints the link that invites the bot to a server.

It changes nothing, works while the bot runs, and exits with 1 on any problem.`,
		prepare: withoutFlags(check),
	}
}

// checklist prints findings, and remembers whether any was a problem.
type checklist struct {
	out    io.Writer
	failed bool
}

func (l *checklist) note(mark, subject, finding string) {
	const indent = "\n                    "
	line := fmt.Sprintf("%-9s%-11s%s", mark, subject, strings.ReplaceAll(finding, "\n", indent))
	fmt.Fprintln(l.out, strings.ReplaceAll(line, indent+"\n", "\n\n"))
}

func (l *checklist) problem(subject, finding string) {
	l.failed = true
	l.note("PROBLEM", subject, finding)
}

func check(ctx context.Context, p program, _ string) error {
	s, err := readSources()
	if err != nil {
		return err
	}
	list := &checklist{out: p.stdout}
	for _, warning := range s.warnings {
		list.note("warning", "Settings", warning)
	}
	c, settingsErr := s.all()
	if settingsErr != nil {
		list.problem("Settings", settingsErr.Error())
	} else {
		list.note("ok", "Settings", "the token comes from "+s.entries["DISCORD_TOKEN"].origin)
	}

	if c.database == "" {
		list.note("skipped", "Database", "mend DATABASE first")
	} else {
		checkDatabase(ctx, p, list, c.database)
	}
	if c.backupDir != "" && c.backupKeep > 0 {
		checkBackupDir(list, c.backupDir)
	}
	if settingsErr != nil {
		list.note("skipped", "Discord", "mend the settings first")
	} else {
		checkDiscord(ctx, list, c.bot)
	}

	if list.failed && ctx.Err() == nil {
		return errors.New("the check found problems")
	}
	return ctx.Err()
}

func checkDatabase(ctx context.Context, p program, list *checklist, location string) {
	progress := newProgress(p.stderr, "Checking the database")
	report, err := storage.Check(ctx, location, progress.update)
	progress.finish()
	name := storage.Describe(location)
	switch {
	case err != nil:
		list.problem("Database", err.Error())
	case report.Missing:
		list.note("ok", "Database", name+" is not set up yet; the bot does that when it starts")
	case report.Damaged > 0:
		list.problem("Database", fmt.Sprintf("%s: %d of %d records are damaged. The others still work; mastermind restore brings back a backup",
			name, report.Damaged, report.Records))
	case report.Running:
		list.note("ok", "Database", fmt.Sprintf("%s is sound, and in use by the bot (records: %d)", name, report.Records))
	default:
		list.note("ok", "Database", fmt.Sprintf("%s is sound (records: %d)", name, report.Records))
	}
}

// checkBackupDir tries the folder or, since the bot makes it when it is missing, the nearest one above it.
func checkBackupDir(list *checklist, dir string) {
	nearest := dir
	for _, err := os.Stat(nearest); errors.Is(err, fs.ErrNotExist) && filepath.Dir(nearest) != nearest; _, err = os.Stat(nearest) {
		nearest = filepath.Dir(nearest)
	}
	probe, err := os.CreateTemp(nearest, ".check-*")
	if err == nil {
		err = errors.Join(probe.Close(), os.Remove(probe.Name()))
	}
	if err != nil {
		list.problem("Backups", fmt.Sprintf("cannot write to BACKUP_DIR: %v", err))
	} else {
		list.note("ok", "Backups", dir+" can be written to")
	}
}
