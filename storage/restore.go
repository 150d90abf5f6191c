package storage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"mastermind/storage/internal/archive"
	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/postgres"
)

// ErrNotEmpty is Restore's refusal to replace what it was not told to overwrite.
var ErrNotEmpty = kv.ErrNotEmpty

const restoreAdvice = "to replace it with a backup, run `mastermind restore --force FILE`"

// RestoreOptions says how far Restore may go, and whom it tells.
type RestoreOptions struct {
	Force    bool // replace a database that holds records
	Backups  Backups
	Tell     func(RestorePlan)       // called before anything changes; may be nil
	Progress func(done, total int64) // counts each record twice, as it is verified and as it is written; may be nil
}

// RestorePlan is what a restore is about to do.
type RestorePlan struct {
	Taken     time.Time // when the backup was, or when its bot last ran before that
	LostGames int       // those that only the replaced database has

	Known                  bool  // something tells what became of the backup's database
	Erasures, Bans, Events int   // what is carried forward; the events are those that have ended
	Unread                 error // what might have told more
}

// Restore makes the database at location a copy of a backup from either engine. It verifies the backup first, refuses
// while a bot is using the database, and changes everything or nothing. What it replaces is kept: a file as
// location.replaced-TIME, and PostgreSQL's records among the backups.
//
// What people have seen happen since the backup is not undone. Restore finds it in the replaced database and beside the
// backups, and stores it for the bot to work in: see Later.
func Restore(ctx context.Context, location, file string, o RestoreOptions) (Report, error) {
	if !postgres.IsURL(location) && !isPath(location) {
		return Report{}, errBadLocation
	}
	progress := func(done, total int64) {
		if o.Progress != nil {
			o.Progress(done, 2*total)
		}
	}
	f, err := os.Open(file)
	if err != nil {
		return Report{}, disk.Explain("read", file, err)
	}
	defer f.Close()
	saved := newState(nil)
	backup, report, err := verify(ctx, f, progress, saved.visit)
	if err != nil {
		return Report{}, explainBackup(file, err)
	}
	carried, err := prepareRestore(ctx, location, file, saved, o)
	if err == nil {
		records := carried.with(withProgress(ctx, backup, func(done, total int64) { progress(total+done, total) }))
		if postgres.IsURL(location) {
			err = postgres.Replace(ctx, location, records, o.Force)
		} else if err = bolt.Replace(location, records, o.Force); err == nil {
			err = forgetHeaderDamage(location) // it was the replaced file that had the damage
		}
	}
	if errors.Is(err, kv.ErrInUse) {
		return Report{}, fmt.Errorf("cannot restore %s while it is %w; stop the bot first", Describe(location), kv.ErrInUse)
	}
	return report, err
}

// prepareRestore finds what has happened since the backup, tells the plan, and copies a server's database.
func prepareRestore(ctx context.Context, location, file string, saved *state, o RestoreOptions) (cargo, error) {
	plan, h := RestorePlan{Taken: saved.at.Time()}, newHistory(saved)
	if info, err := os.Stat(file); saved.at == 0 && err == nil {
		plan.Taken = info.ModTime().UTC()
	}
	replaced, report, later, err := h.addDatabase(ctx, location)
	switch {
	case errors.Is(err, kv.ErrInUse):
		return nil, err
	case !errors.Is(err, kv.ErrNoDatabase):
		plan.Unread = err
	}
	occupied := report.Records > 0 || plan.Unread != nil
	for id := range replaced.games {
		if !saved.games[id] {
			plan.LostGames++
		}
	}
	dir := newBackupDir(location, o.Backups.Folder)
	if beside, ok := backupDirOf(file); ok && beside != dir {
		plan.Unread = errors.Join(plan.Unread, h.addFiles(ctx, beside, !later))
	}
	plan.Unread, plan.Known = errors.Join(plan.Unread, h.addFiles(ctx, dir, !later)), h.known
	carried := h.cargo(&plan)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if o.Tell != nil {
		o.Tell(plan)
	}
	if postgres.IsURL(location) && occupied && o.Force && o.Backups.Keep > 0 {
		if err := keepReplaced(ctx, location, dir); err != nil {
			return nil, fmt.Errorf("%s must be backed up before it is replaced: %w; %s", Describe(location), err, backupAdvice)
		}
	}
	return carried, nil
}

// keepReplaced verifies nothing, since a database may be replaced just because this version cannot read it.
func keepReplaced(ctx context.Context, location string, dir backupDir) error {
	s, err := openSnapshot(ctx, location)
	if err != nil {
		return err
	}
	defer s.Close()
	file, err := dir.newFile(replacedFile, time.Now())
	if err != nil {
		return err
	}
	return disk.WriteNew(file, s)
}

// verify reads a backup to its end, and then opens it again from the start.
func verify(ctx context.Context, f *os.File, progress func(done, total int64), visit func(kv.Record)) (*archive.Reader, Report, error) {
	report, err := survey(ctx, f, progress, visit)
	if err != nil {
		return nil, report, err
	}
	if _, err := f.Seek(0, io.SeekStart); err != nil {
		return nil, report, err
	}
	backup, err := archive.NewReader(f)
	return backup, report, err
}

func explainBackup(file string, err error) error {
	switch {
	case errors.Is(err, archive.ErrNewer), errors.Is(err, errNewerFormat):
		return fmt.Errorf("%s %w; upgrade mastermind to restore it", file, err)
	case errors.Is(err, archive.ErrForeign), errors.Is(err, archive.ErrDamaged), errors.Is(err, errUnknownFormat):
		return fmt.Errorf("%s %w; nothing was changed", file, err)
	}
	return disk.Explain("read", file, err)
}
