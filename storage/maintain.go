package storage

import (
	"context"
	"sync"
	"time"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
)

// Maintain does a running bot's chores until ctx ends, and must return before Close. It keeps the daily backups and the
// journal, sees to it that deleted data leaves the disk, and lets other commands reach a file that this process has locked.
// A chore that fails is logged, since it is no reason to stop play.
func (s *Store) Maintain(ctx context.Context, backups Backups, erase Eraser) {
	var chores sync.WaitGroup
	defer chores.Wait()
	if backups.Keep > 0 {
		s.KeepJournal(backups.Folder)
		chores.Go(func() { s.keepBackups(ctx, newBackupDir(s.location, backups.Folder), backups.Keep) })
	}
	if isPath(s.location) {
		chores.Go(func() { s.serve(ctx, erase) })
		chores.Go(func() { repeat(ctx, 0, backupInterval, func() { s.compactOrWarn(ctx) }) })
	}
	// The first wait lets the bot set its clock, without which files could go before their time.
	repeat(ctx, 5*time.Second, time.Hour, func() { s.deleteLeftovers(backups) })
}

func repeat(ctx context.Context, first, every time.Duration, chore func()) {
	for wait := first; ; wait = every {
		select {
		case <-time.After(wait):
			chore()
		case <-ctx.Done():
			return
		}
	}
}

// Compact clears a file of what was deleted, and shrinks it. PostgreSQL's own vacuum does the like.
func (s *Store) Compact(ctx context.Context, steps Steps) error {
	file, ok := s.engine.(*bolt.Engine)
	if !ok {
		return nil
	}
	return file.Compact(ctx, kv.All(ctx, steps.walk("Clearing deleted data", file), func(r kv.Record) error {
		if isDamaged(r) {
			return ErrDamaged // a repair needs to see where each record lay
		}
		return nil
	}))
}

func (s *Store) compactOrWarn(ctx context.Context) {
	if err := s.Compact(ctx, nil); err != nil && ctx.Err() == nil {
		s.log.Warn("the database was not compacted, so deleted data stays in its file for another day", "error", err)
	}
}
