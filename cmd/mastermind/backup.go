package main

import (
	"context"
	"fmt"

	"mastermind/storage"
)

func backupCommand() command {
	return command{
		name:      "backup",
		takesFile: true,
		summary:   "copy the database to a file, even while the bot runs",
		details: `Copies the database that DATABASE names to FILE. The bot may be running, and play
does not wait. A backup of either kind of database can be restored to the other.

FILE holds the secrets of running games: keep it as private as the database.`,
		prepare: withoutFlags(backup),
	}
}

func backup(ctx context.Context, p program, file string) error {
	c, err := p.loadSettings("DATABASE")
	if err != nil {
		return err
	}
	progress := newProgress(p.stderr, "Backing up")
	report, err := storage.BackupWithReport(ctx, c.database, file, progress.update)
	progress.finish()
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Backed up %s to %s\n", storage.Describe(c.database), file)
	p.warnOfDamage("the database", report)
	return nil
}

func (p program) warnOfDamage(source string, report storage.Report) {
	if damage := describeDamage(report); damage != "" {
		fmt.Fprintf(p.stderr, "Warning: %s was copied with its damage: %s\n", source, damage)
	}
}

func (c config) backups() storage.Backups {
	return storage.Backups{Folder: c.backupDir, Keep: c.backupKeep}
}
