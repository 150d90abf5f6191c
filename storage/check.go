package storage

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

// maxListed is the number of damaged records that a Report describes.
const maxListed = 20

// Report is what Check found.
type Report struct {
	Records int  // all of them, the damaged ones included
	Damaged int  // records that fail their checksum
	Stuck   int  // events, duels and other records whose timer is lost
	Missing bool // there is no database yet, and one can be created
	Running bool // a bot is using the database

	Damage        string // what the first 20 damaged records are, one on each line
	HeaderDamaged bool   // one of a file's two headers is or was damaged, and Repair has not run since
	BackupFailure string // when and why the last daily backup failed, if it did
}

// Check reads every record at location, whether or not a bot is running, and
// changes nothing. It fails if a bot could not start there; damaged records
// are only reported. progress counts records, and may be nil.
func Check(ctx context.Context, location string, progress func(done, total int64)) (Report, error) {
	s, err := openSnapshot(ctx, location)
	missing := errors.Is(err, kv.ErrNoDatabase)
	if err != nil && !missing {
		return Report{}, err
	}
	if !missing {
		defer s.Close()
	}
	if isPath(location) && !s.running {
		if err := checkWritable(location); err != nil {
			return Report{}, disk.Explain("write", location, err)
		}
	}
	if missing {
		return Report{Missing: true}, nil
	}
	audit := newTimerAudit()
	report, err := s.survey(ctx, io.Discard, progress, audit.visit)
	report.Stuck = len(audit.needed)
	return report, err
}

func checkWritable(path string) error {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		if f, err = disk.Draft(path); err == nil {
			defer os.Remove(f.Name())
		}
	}
	if err != nil {
		return err
	}
	return f.Close()
}
