package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"mastermind/bot"
	"mastermind/storage"
)

type restoreCommand struct {
	File  fileName `arg:"" help:"the backup; put quotes around a name with spaces"`
	Force bool     `help:"replace what the database holds"`
}

func (restoreCommand) Help() string {
	return `Verifies the backup in FILE, says what will be lost, and copies it into the database
that DATABASE names. Stop the bot first. A database that holds data is left alone
without --force, so run it that way first to see what would happen.

Erasures, bans, the results of events and who has won a role are carried forward,
from the replaced database or from what lies beside the daily backups.`
}

func (cmd restoreCommand) Run(ctx context.Context, p program) error {
	c, err := p.loadSettings("DATABASE", "BACKUP_DIR", "BACKUP_KEEP")
	if err != nil {
		return err
	}
	progress := newProgress(p.stderr, "Restoring")
	report, err := storage.Restore(ctx, c.database, string(cmd.File), storage.RestoreOptions{
		Force: cmd.Force, Backups: c.backups(), Steps: progress.step,
		Tell: func(plan storage.RestorePlan) {
			progress.finish()
			p.tellPlan(plan)
		},
		Finish: func() error {
			progress.finish()
			return p.finishRestore(ctx, c)
		},
	})
	progress.finish()
	if errors.Is(err, storage.ErrNotEmpty) {
		return fmt.Errorf("%s already holds data, and was left alone; to replace it, add --force", storage.Describe(c.database))
	} else if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "Restored %s from %s\n", storage.Describe(c.database), cmd.File)
	p.warnOfDamage("the backup", report)
	if err := p.finishRestore(ctx, c); err != nil {
		return fmt.Errorf("not all that is carried forward is in place: %w; the bot goes on with it, if need be after `mastermind repair`", err)
	}
	return nil
}

func (p program) tellPlan(plan storage.RestorePlan) {
	fmt.Fprintf(p.stdout, "The backup is from %s. A restore loses the games, points, ratings and settings since then.\n", plan.Taken.Format("2006-01-02 15:04 UTC"))
	if plan.LostGames > 0 {
		fmt.Fprintf(p.stdout, "Games that will be lost: %d\n", plan.LostGames)
	}
	if plan.Known || plan.Erasures+plan.Bans > 0 {
		fmt.Fprintf(p.stdout, "Carried forward: erasures (%d), bans (%d), events that have ended (%d).\n"+
			"A duel, a knockout or a together event that has moved on since is called off.\n", plan.Erasures, plan.Bans, plan.Events)
	}
	if plan.Unfinished {
		fmt.Fprintln(p.stdout, "An earlier restore was cut short. What it carries forward is not counted here, but --force keeps that too.")
	}
	if plan.Older {
		fmt.Fprintln(p.stdout, "An earlier release made the backup. Whoever erased their data before the upgrade comes back, since it kept no note of that.")
	}
	if plan.Unread != nil {
		fmt.Fprintf(p.stderr, "Warning: nothing is carried forward from what cannot be read: %v\n", plan.Unread)
	}
	if !plan.Known {
		fmt.Fprintln(p.stdout, "Nothing here tells what happened after the backup. If the bot ran on, later erasures and bans are lost too, and\n"+
			"results may be posted again. To keep them, set BACKUP_DIR to the folder of its daily backups, and restore again.")
	} else if time.Since(plan.Taken) > storage.ErasureMemory {
		fmt.Fprintln(p.stdout, "The backup is older than the notes of erasures, so it may bring back players who erased their data.")
	}
}

// finishRestore does not leave erased players in the database until the bot next starts.
func (p program) finishRestore(ctx context.Context, c config) error {
	progress := newProgress(p.stderr, "Carrying forward")
	defer progress.finish()
	store, err := storage.Open(ctx, c.database, p.logger(slog.LevelError))
	if err != nil {
		return err
	}
	if c.backupKeep > 0 {
		store.KeepJournal(c.backupDir)
	}
	var changed atomic.Bool // a file as the restore wrote it holds nothing that was deleted
	store.OnCommit(func(time.Duration) { changed.Store(true) })
	if err = bot.FinishRestore(ctx, store); err == nil && changed.Load() {
		_ = store.Compact(ctx, progress.step) // the bot tries again as it starts, and says what is in the way
	}
	return errors.Join(err, store.Close())
}
