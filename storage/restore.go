package storage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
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
	Force   bool // replace a database that holds records
	Backups Backups
	Tell    func(RestorePlan) // called before anything is replaced; may be nil
	Finish  func() error      // with Force, works in what an earlier restore has left for Later; may be nil
	Steps   Steps
}

// RestorePlan is what a restore is about to do.
type RestorePlan struct {
	Taken     time.Time // when the backup was, or when its bot last ran before that
	Older     bool      // it is from a release that kept no note of erasures
	LostGames int       // those that only the replaced database has
	// Unfinished means that an earlier restore was cut short, and that what it carries is not counted below.
	Unfinished bool

	Known                  bool  // something tells what became of the backup's database
	Erasures, Bans, Events int   // what is carried forward; the events are those that have ended
	Unread                 error // what might have told more
}

// Restore makes the database at location a copy of a backup from either engine. It verifies the backup first, refuses
// while a bot is using the database, and replaces everything or nothing. What it replaces is kept: a file as
// location.replaced-TIME, and PostgreSQL's records among the backups.
//
// What people have seen happen since the backup is not undone. Restore finds it in the replaced database and beside the
// backups, and stores it for the bot to work in: see Later.
func Restore(ctx context.Context, location, file string, o RestoreOptions) (Report, error) {
	if !postgres.IsURL(location) && !isPath(location) {
		return Report{}, errBadLocation
	}
	f, err := os.Open(file)
	if err != nil {
		return Report{}, disk.Explain("read", file, err)
	}
	defer f.Close()
	saved := newState(nil)
	backup, report, err := verify(ctx, f, o.Steps.begin("Verifying the backup"), saved.visit)
	if err != nil {
		return Report{}, explainBackup(file, err)
	}
	err = replace(ctx, location, file, saved, backup, o)
	if errors.Is(err, kv.ErrInUse) {
		return Report{}, fmt.Errorf("cannot restore %s while it is %w; stop the bot first", Describe(location), kv.ErrInUse)
	}
	return report, err
}

// replace finds what has happened since the backup, tells the plan, and carries it out.
func replace(ctx context.Context, location, file string, saved *state, backup *archive.Reader, o RestoreOptions) error {
	plan, dir := RestorePlan{Taken: saved.at.Time(), Older: !saved.pulsed}, newBackupDir(location, o.Backups.Folder)
	if info, err := os.Stat(file); saved.at == 0 && err == nil {
		plan.Taken = info.ModTime().UTC()
	}
	var unfinished error
	replaced, occupied, err := readReplaced(ctx, location, saved, o.Steps)
	plan.Unfinished = replaced != nil && replaced.carrying
	if plan.Unfinished && o.Force && o.Finish != nil { // or what that restore carries would pass for undone
		unfinished = o.Finish()
		if _, damaged := errors.AsType[*bolt.DamageError](unfinished); unfinished != nil && !damaged && !errors.Is(unfinished, ErrDamaged) {
			return fmt.Errorf("an earlier restore was cut short, and must be finished first: %w", unfinished)
		}
		plan.Unfinished = false
		replaced, occupied, err = readReplaced(ctx, location, saved, o.Steps)
	}
	if err != nil {
		return err
	}
	h, unread := findHistory(ctx, saved, replaced, dir, filepath.Dir(file), o.Steps)
	if replaced != nil {
		for id := range replaced.games {
			if !saved.games[id] {
				plan.LostGames++
			}
		}
	} else if occupied {
		unread = errors.Join(fmt.Errorf("%s is damaged, or of another version", Describe(location)), unread)
	}
	plan.Known, plan.Unread = h.known, errors.Join(unfinished, unread)
	carried := h.cargo(&plan)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if o.Tell != nil {
		o.Tell(plan)
	}
	if !isPath(location) && occupied && o.Force && o.Backups.Keep > 0 {
		if err := keepReplaced(ctx, location, dir, o.Steps); err != nil {
			return fmt.Errorf("%s must be backed up before it is replaced: %w; %s", Describe(location), err, backupAdvice)
		}
	}
	records := carried.with(withProgress(ctx, backup, o.Steps.begin("Restoring")))
	if isPath(location) {
		if err = bolt.Replace(location, records, o.Force); err == nil {
			err = forgetHeaderDamage(location) // it was the replaced file that had the damage
		}
	} else {
		err = postgres.Replace(ctx, location, records, o.Force)
	}
	if err == nil && h.known && (o.Backups.Keep > 0 || h.lastEntry.At != 0) {
		if entry := h.journalEntry(); len(entry.Changes) > 0 {
			_ = (&journal{dir: dir}).write(entry) // the bot reports a journal that it cannot write
		}
	}
	return err
}

// readReplaced returns no state for a database that is missing, or whose records cannot be read.
func readReplaced(ctx context.Context, location string, backup *state, steps Steps) (replaced *state, occupied bool, err error) {
	s, err := openSnapshot(ctx, location)
	switch _, damaged := errors.AsType[*bolt.DamageError](err); {
	case damaged || errors.Is(err, kv.ErrNoDatabase):
		return nil, damaged, nil
	case err != nil:
		return nil, false, err
	}
	defer s.Close()
	if s.running {
		return nil, true, kv.ErrInUse
	}
	replaced = newState(backup)
	report, err := s.survey(ctx, io.Discard, steps.begin("Reading the present database"), replaced.visit)
	if err != nil {
		return nil, true, ctx.Err()
	}
	return replaced, report.Records > 0, nil
}

// keepReplaced verifies nothing, since a database may be replaced just because this version cannot read it.
func keepReplaced(ctx context.Context, url string, dir backupDir, steps Steps) error {
	engine, err := postgres.OpenReadOnly(ctx, url)
	if err != nil {
		return err
	}
	s := takeSnapshot(ctx, steps.walk("Backing up the present database", engine), Describe(url), engine.Close)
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
