package storage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"mastermind/storage/internal/archive"
	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/postgres"
)

// ErrNotEmpty is Restore's refusal to replace what it was not told to overwrite.
var ErrNotEmpty = kv.ErrNotEmpty

const restoreAdvice = "to replace it with a backup, run `mastermind restore --force FILE`"

// Restore makes the database at location a copy of a backup from either engine.
// It verifies the backup first, refuses while a bot is using the database, and
// changes everything or nothing. A file that it replaces is kept beside the new
// one, as location.replaced-TIME. progress counts each record twice, as it is
// verified and as it is written, and may be nil.
func Restore(ctx context.Context, location, file string, overwrite bool, progress func(done, total int64)) error {
	_, err := RestoreWithReport(ctx, location, file, overwrite, progress)
	return err
}

// RestoreWithReport is Restore, and also says what the backup holds.
func RestoreWithReport(ctx context.Context, location, file string, overwrite bool, progress func(done, total int64)) (Report, error) {
	if !postgres.IsURL(location) && !isPath(location) {
		return Report{}, errBadLocation
	}
	if progress == nil {
		progress = func(_, _ int64) {}
	}
	f, err := os.Open(file)
	if err != nil {
		return Report{}, disk.Explain("read", file, err)
	}
	defer f.Close()
	backup, report, err := verify(ctx, f, func(done, total int64) { progress(done, 2*total) })
	if err != nil {
		return Report{}, explainBackup(file, err)
	}

	records := withProgress(ctx, backup, func(done, total int64) { progress(total+done, 2*total) })
	if postgres.IsURL(location) {
		err = postgres.Replace(ctx, location, records, overwrite)
	} else if err = bolt.Replace(location, records, overwrite); err == nil {
		err = forgetHeaderDamage(location) // it was the replaced file that had the damage
	}
	if errors.Is(err, kv.ErrInUse) {
		return Report{}, fmt.Errorf("cannot restore %s while it is %w; stop the bot first", Describe(location), kv.ErrInUse)
	}
	return report, err
}

// verify reads a backup to its end, and then opens it again from the start.
func verify(ctx context.Context, f *os.File, progress func(done, total int64)) (*archive.Reader, Report, error) {
	report, err := survey(ctx, f, progress)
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
