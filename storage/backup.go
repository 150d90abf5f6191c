package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

// Backup copies the database at location, as it is at one instant, to a new
// file. It works whether or not a bot is running. The file appears whole and
// verified or not at all. The report is what Check would have found.
// progress counts records, and may be nil.
func Backup(ctx context.Context, location, file string, progress func(done, total int64)) (Report, error) {
	if _, err := os.Lstat(file); err == nil {
		return Report{}, fileTaken(file)
	}
	s, err := openSnapshot(ctx, location)
	if errors.Is(err, kv.ErrNoDatabase) {
		return Report{}, fmt.Errorf("cannot back up %s: %w", Describe(location), err)
	} else if err != nil {
		return Report{}, err
	}
	defer s.Close()
	return s.save(ctx, file, progress)
}

func (s snapshot) save(ctx context.Context, file string, progress func(done, total int64)) (Report, error) {
	draft, err := disk.Draft(file)
	if err != nil {
		return Report{}, disk.Explain("write", file, err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()

	report, err := s.survey(ctx, draft, progress, nil)
	if failed, ok := errors.AsType[*fs.PathError](err); err != nil && (!ok || failed.Path != draft.Name()) {
		return report, err
	}
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = disk.Publish(draft.Name(), file)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return report, fileTaken(file)
	case err != nil:
		return report, disk.Explain("write", file, err)
	}
	return report, nil
}

var errFileTaken = errors.New("already exists, and a backup never overwrites anything; choose another name")

func fileTaken(file string) error { return fmt.Errorf("%s %w", file, errFileTaken) }

// BackUpBeforeUpgrade copies a database that Open would raise to a newer format, which is the way back to the older
// release. It returns the file, or "" if there was no need.
func BackUpBeforeUpgrade(ctx context.Context, location string, backups Backups) (file string, err error) {
	if backups.Keep == 0 {
		return "", nil
	}
	engine, err := openReadOnly(ctx, location)
	if err != nil {
		return "", nil // Open creates the database, or says what is wrong with it
	}
	defer engine.Close()
	var older bool
	_ = engine.View(ctx, func(r kv.Reader) error { // as above
		version, err := storedFormat(r)
		older = err == nil && isOlderFormat(version)
		return err
	})
	if !older {
		return "", nil
	}
	s := takeSnapshot(ctx, engine, Describe(location), func() error { return nil })
	defer s.Close()
	if file, err = newBackupDir(location, backups.Folder).newFile(upgradeFile, time.Now()); err == nil {
		_, err = s.save(ctx, file, nil)
	}
	if err != nil && !errors.Is(err, errFileTaken) { // by a process that is starting too
		return "", fmt.Errorf("%s must be backed up before its format is upgraded: %w; %s", Describe(location), err, backupAdvice)
	}
	return file, nil
}

const backupAdvice = "set BACKUP_DIR to a folder with room, or BACKUP_KEEP=0 to do without"
