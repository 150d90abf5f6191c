package main

import (
	"context"
	"fmt"

	"mastermind/storage"
)

type backupCommand struct {
	File fileName `arg:"" help:"the new file; put quotes around a name with spaces"`
}

func (backupCommand) Help() string {
	return `Copies the database that DATABASE names to FILE. The bot may be running, and play
does not wait. A backup of either kind of database can be restored to the other.

FILE holds the secrets of running games: keep it as private as the database.`
}

func (cmd backupCommand) Run(ctx context.Context, p program) error {
	c, err := p.loadSettings("DATABASE")
	if err != nil {
		return err
	}
	progress := newProgress(p.stderr, "Backing up")
	report, err := storage.Backup(ctx, c.database, string(cmd.File), progress.update)
	progress.finish()
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Backed up %s to %s\n", storage.Describe(c.database), cmd.File)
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
