package main

import (
	"context"
	"fmt"

	"mastermind/storage"
)

type repairCommand struct {
	Backup  fileName `arg:"" optional:"" help:"the backup to draw on; put quotes around a name with spaces"`
	Discard bool     `help:"delete the records that cannot be mended"`
}

func (repairCommand) Help() string {
	return `Mends each damaged record in the first way that works: it puts a flipped bit back,
rebuilds the record from others, or finds it unchanged in a backup. That is BACKUP if
you name one, and otherwise the journal and the daily backups. Only a server's settings
are taken from a backup that is out of date. It also sets lost timers again.

It first saves the damaged bytes in a file, and it says what it did to each record.
If the database is a file, stop the bot first. It exits with 1 if damage is left.`
}

func (cmd repairCommand) Run(ctx context.Context, p program) error {
	c, err := p.loadSettings("DATABASE", "BACKUP_DIR")
	if err != nil {
		return err
	}
	progress := newProgress(p.stderr, "Repairing")
	options := storage.RepairOptions{Backup: string(cmd.Backup), BackupDir: c.backupDir, Discard: cmd.Discard}
	report, err := storage.Repair(ctx, c.database, options, progress.step)
	progress.finish()
	for _, action := range report.Actions {
		fmt.Fprintln(p.stdout, "-", action)
	}
	if report.Kept != "" {
		fmt.Fprintf(p.stdout, "The damaged bytes are kept in %s\n", report.Kept)
	}
	name := storage.Describe(c.database)
	switch {
	case err != nil:
		return err
	case report.Left > 0 && cmd.Discard:
		return fmt.Errorf("%s still has damaged records (%d)", name, report.Left)
	case report.Left > 0:
		return fmt.Errorf("%s still has damaged records (%d); name a later backup, or add --discard to delete them", name, report.Left)
	case len(report.Actions) == 0:
		fmt.Fprintf(p.stdout, "%s is sound, and needs no repair\n", name)
	default:
		fmt.Fprintf(p.stdout, "Repaired %s\n", name)
	}
	return nil
}
