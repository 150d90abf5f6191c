package storage

import (
	"context"
	"io"
	"sync"
	"time"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/socket"
)

// Maintain does a running bot's chores until ctx ends, and must return before Close. It keeps the daily backups and the
// journal, sees to it that deleted data leaves the disk, and lets Backup and Check read a file that this process has locked.
// A chore that fails is logged, since it is no reason to stop play.
func (s *Store) Maintain(ctx context.Context, backups Backups) {
	var chores sync.WaitGroup
	defer chores.Wait()
	if backups.Keep > 0 {
		s.KeepJournal(backups.Folder)
		chores.Go(func() { s.keepBackups(ctx, newBackupDir(s.location, backups.Folder), backups.Keep) })
	}
	if isPath(s.location) {
		chores.Go(func() { s.serveSnapshots(ctx) })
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
func (s *Store) Compact(ctx context.Context) error {
	file, ok := s.engine.(*bolt.Engine)
	if !ok {
		return nil
	}
	return file.Compact(ctx, func(r kv.Record) error {
		if isDamaged(r) {
			return ErrDamaged // a repair needs to see where each record lay
		}
		return nil
	})
}

func (s *Store) compactOrWarn(ctx context.Context) {
	if err := s.Compact(ctx); err != nil && ctx.Err() == nil {
		s.log.Warn("the database was not compacted, so deleted data stays in its file for another day", "error", err)
	}
}

func (s *Store) serveSnapshots(ctx context.Context) {
	err := socket.Serve(ctx, s.location, func(client io.Writer) {
		if err := writeSnapshot(ctx, s.engine, s.location, client); err != nil && ctx.Err() == nil {
			s.log.Warn("a backup or a check of the running bot did not finish", "error", err)
		}
	})
	if err != nil {
		s.log.Warn("no local socket: `backup` and `check` will work only while the bot is stopped", "error", err)
	}
}
