package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"mastermind/storage/internal/archive"
	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/postgres"
)

// snapshot is a whole database as a stream in the backup format, whether it
// comes from an engine in this process or from the bot that holds the file.
type snapshot struct {
	io.ReadCloser
	name          string
	running       bool
	headerDamaged bool
}

// openSnapshot creates nothing, and fails with kv.ErrNoDatabase if there is nothing to read.
func openSnapshot(ctx context.Context, location string) (snapshot, error) {
	switch {
	case postgres.IsURL(location):
		return openServerSnapshot(ctx, location)
	case isPath(location):
		s, err := openFileSnapshot(ctx, location)
		if err != nil {
			return s, err
		}
		if s.headerDamaged, err = bolt.HeaderDamaged(location); err != nil {
			return snapshot{}, errors.Join(err, s.Close())
		}
		return s, nil
	}
	return snapshot{}, errBadLocation
}

func openServerSnapshot(ctx context.Context, url string) (snapshot, error) {
	engine, err := postgres.OpenReadOnly(ctx, url)
	if err != nil {
		return snapshot{}, err
	}
	running, err := engine.HasBots(ctx)
	if err != nil {
		return snapshot{}, errors.Join(err, engine.Close())
	}
	s := takeSnapshot(ctx, engine, Describe(url), engine.Close)
	s.running = running
	return s, nil
}

func openFileSnapshot(ctx context.Context, path string) (snapshot, error) {
	stream, engine, err := reachFile(ctx, path, "")
	switch {
	case err != nil:
		return snapshot{}, err
	case stream != nil:
		return snapshot{ReadCloser: stream, name: path, running: true}, nil
	}
	return takeSnapshot(ctx, engine, path, engine.Close), nil
}

// takeSnapshot streams an engine. Closing the snapshot waits for that to end, and then calls release.
func takeSnapshot(ctx context.Context, engine kv.Engine, name string, release func() error) snapshot {
	r, w := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		w.CloseWithError(writeSnapshot(ctx, engine, name, w))
	}()
	return snapshot{name: name, ReadCloser: pipe{r, done, release}}
}

type pipe struct {
	*io.PipeReader
	done    <-chan struct{}
	release func() error
}

func (p pipe) Close() error {
	p.PipeReader.Close()
	<-p.done
	return p.release()
}

func writeSnapshot(ctx context.Context, engine kv.Engine, name string, to io.Writer) error {
	w := archive.NewWriter(to)
	err := engine.Walk(ctx, func(r kv.Record, total int64) error {
		if isDamaged(r) {
			w.AddDamaged(r, total)
			return nil
		}
		return w.Add(r, total)
	})
	if errors.Is(err, archive.ErrOutOfOrder) {
		err = fmt.Errorf("%s is damaged (%w); %s", name, err, restoreAdvice)
	}
	return cmp.Or(w.Close(err), err)
}

func isDamaged(r kv.Record) bool {
	_, err := unseal(r.Key, r.Value)
	return errors.Is(err, ErrDamaged)
}

// survey reads the snapshot to its end, leaving a copy in keep.
func (s snapshot) survey(ctx context.Context, keep io.Writer, progress func(done, total int64), visit func(kv.Record)) (Report, error) {
	report, err := survey(ctx, io.TeeReader(s, keep), progress, visit)
	switch {
	case err != nil && ctx.Err() != nil:
		err = ctx.Err()
	case errors.Is(err, archive.ErrNewer):
		err = fmt.Errorf("%s is in use by a newer version of mastermind; use that one", s.name)
	case errors.Is(err, archive.ErrDamaged), errors.Is(err, archive.ErrForeign), errors.Is(err, os.ErrDeadlineExceeded):
		err = fmt.Errorf("the bot that has %s open stopped answering; try again", s.name)
	}
	report.Running, report.HeaderDamaged = s.running, s.headerDamaged
	return report, explainFormat(s.name, err)
}

// survey verifies a stream in the backup format, and counts what is in it. visit, if there is one, sees each record.
func survey(ctx context.Context, from io.Reader, progress func(done, total int64), visit func(kv.Record)) (Report, error) {
	backup, err := archive.NewReader(from)
	if err != nil {
		return Report{}, err
	}
	var report Report
	var listed []string
	format := errUnknownFormat
	for r, err := range withProgress(ctx, backup, progress) {
		if err != nil {
			return Report{}, err
		}
		if visit != nil {
			visit(r)
		}
		if string(r.Key) == formatKey {
			format = acceptFormat(r.Value)
		}
		if string(r.Key) == backupFailureKey {
			cause, _ := unseal(r.Key, r.Value) // a damaged note says nothing
			report.BackupFailure = string(cause)
		}
		if string(r.Key) < kv.FirstRecordKey {
			continue
		}
		report.Records++
		if isDamaged(r) {
			report.Damaged++
			if len(listed) < maxListed {
				listed = append(listed, newDamaged(r).trueKey().describe())
			}
		}
	}
	if more := report.Damaged - len(listed); more > 0 {
		listed = append(listed, fmt.Sprintf("%d more", more))
	}
	if backup.Omitted > 0 {
		listed = append(listed, fmt.Sprintf("%d that a backup leaves out, mostly for a key that is out of order", backup.Omitted))
	}
	report.Records += int(backup.Omitted)
	report.Damaged += int(backup.Omitted)
	report.Damage = strings.Join(listed, "\n")
	if backup.Total == 0 { // the database was created, but its format version was never written
		return report, nil
	}
	return report, format
}

// withProgress yields a backup's records until ctx ends, and reports how far it has come.
func withProgress(ctx context.Context, backup *archive.Reader, progress func(done, total int64)) kv.Records {
	if progress == nil {
		progress = func(_, _ int64) {}
	}
	return func(yield func(kv.Record, error) bool) {
		var done int64
		for r, err := range backup.Records {
			err = cmp.Or(err, ctx.Err())
			if !yield(r, err) || err != nil {
				return
			}
			done++
			if done%progressStep == 0 && done < backup.Total {
				progress(done, backup.Total)
			}
		}
		if backup.Total > 0 {
			progress(backup.Total, backup.Total)
		}
	}
}

func surveyFile(ctx context.Context, file string, progress func(done, total int64), visit func(kv.Record)) (Report, error) {
	f, err := os.Open(file)
	if err != nil {
		return Report{}, err
	}
	defer f.Close()
	return survey(ctx, f, progress, visit)
}
