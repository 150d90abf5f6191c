package storage

import (
	"context"
	"fmt"
	"io"
	"sync"

	"mastermind/storage/internal/socket"
)

// Maintain does a running bot's chores until ctx ends, and must return before
// Close. It lets Backup and Check read a file that this process has locked, and
// keeps the newest keep daily backups in folder. An empty folder means
// location.backups for a file, and no backups for PostgreSQL. A chore that
// fails is logged, since it is no reason to stop play.
func (s *Store) Maintain(ctx context.Context, folder string, keep int) error {
	if keep < 0 {
		return fmt.Errorf("cannot keep %d backups: the number must be 0 or more", keep)
	}
	var chores sync.WaitGroup
	if isPath(s.location) {
		chores.Go(func() { s.serveSnapshots(ctx) })
	}
	if dir := newBackupDir(s.location, folder); keep > 0 && dir.folder != "" {
		chores.Go(func() { s.keepBackups(ctx, dir, keep) })
	}
	<-ctx.Done()
	chores.Wait()
	return nil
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
