package storage

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"mastermind/storage/internal/archive"
	"mastermind/storage/internal/kv"
)

// The most that one repair takes on.
const (
	maxRepairs     = 10_000
	maxRepairBytes = 64 << 20
	maxBackupsRead = 30
)

// tagStray begins the key of a record that a repair found out of order: two numbers, then the key that it had.
const (
	tagStray    = '?'
	strayPrefix = 1 + 2*8
)

func strayKey(now time.Time, position int64, k []byte) key {
	stray := append(key{tagStray}.with(uint64(At(now)), uint64(position)), k...)
	return stray[:min(len(stray), kv.MaxKeySize)]
}

// damaged is a damaged record, and what could take its place.
type damaged struct {
	kv.Record       // as it was found
	at        key   // where it is stored
	position  int64 // among all records, from 1
	misplaced bool

	sound  kv.Record // has no key if nothing was found
	exact  bool      // sound is what was written, and not an earlier version
	backup string    // where sound was found, if in a backup
}

func newDamaged(r kv.Record) *damaged {
	d := &damaged{Record: kv.Record{Key: bytes.Clone(r.Key), Value: bytes.Clone(r.Value)}}
	if d.at = d.Key; len(d.Key) > strayPrefix && d.Key[0] == tagStray {
		d.Key = d.Key[strayPrefix:]
	}
	d.sound, d.exact = unflip(d.Record)
	return d
}

func (d *damaged) trueKey() key {
	if d.sound.Key != nil {
		return d.sound.Key
	}
	return d.Key
}

type foundDamage struct {
	records []*damaged
	total   int // with those that are beyond the limits
}

// findDamage reads every record. It refuses a database that is not this version's to change.
func findDamage(ctx context.Context, s *Store, progress func(done, total int64)) (foundDamage, error) {
	var (
		found    foundDamage
		position int64
		size     int
		last     []byte     // the last sound key
		suspects []*damaged // those since then
		format   error
	)
	place := func(next []byte) {
		for _, d := range suspects {
			if d.misplaced = bytes.Compare(d.at, last) <= 0 || next != nil && bytes.Compare(d.at, next) >= 0; !d.misplaced {
				last = append(last[:0], d.at...)
			}
		}
		suspects = nil
	}
	err := s.engine.Walk(ctx, func(r kv.Record, total int64) error {
		if position++; position == 1 {
			format = errUnknownFormat
		} else if position%progressStep == 0 {
			progress(position, total)
		}
		if !isDamaged(r) {
			if bytes.Compare(r.Key, last) <= 0 {
				return fmt.Errorf("%s is damaged (%w); %s", s.location, archive.ErrOutOfOrder, restoreAdvice)
			}
			if string(r.Key) == formatKey {
				format = acceptFormat(r.Value)
			}
			place(r.Key)
			last = append(last[:0], r.Key...)
			return nil
		}
		found.total++
		if size += len(r.Key) + len(r.Value); found.total > maxRepairs || size > maxRepairBytes {
			return nil
		}
		d := newDamaged(r)
		d.position = position
		found.records, suspects = append(found.records, d), append(suspects, d)
		if string(d.trueKey()) == formatKey {
			if format = nil; d.exact {
				format = acceptFormat(d.sound.Value)
			}
		}
		return nil
	})
	if err != nil {
		return found, err
	}
	place(nil)
	return found, explainFormat(Describe(s.location), format)
}

// searchBackups finds the newest sound version of each record that its checksum could not mend.
func (r *repair) searchBackups(ctx context.Context, records []*damaged) error {
	if r.Backup != "" {
		if err := searchBackup(ctx, r.Backup, records, r.progress); err != nil {
			return explainBackup(r.Backup, err)
		}
		return nil
	}
	shelf := newShelf(r.store.location, r.BackupDir)
	if shelf.folder == "" {
		return nil
	}
	made, err := shelf.list(time.Now())
	if err != nil {
		return fmt.Errorf("cannot list the daily backups: %w; nothing was changed", err)
	}
	for _, at := range slices.Backward(made[max(len(made)-maxBackupsRead, 0):]) {
		if err := searchBackup(ctx, shelf.path(at), records, r.progress); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			r.say(fmt.Sprintf("%s: passed over, as it cannot be read to its end (%v)", shelf.path(at), err))
		}
	}
	return nil
}

func searchBackup(ctx context.Context, file string, records []*damaged, progress func(done, total int64)) error {
	byKey, byValue := map[string]*damaged{}, map[string]*damaged{}
	for _, d := range records {
		if d.sound.Key == nil {
			byKey[string(d.Key)], byValue[string(d.Value)] = d, d
		}
	}
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	backup, err := archive.NewReader(f)
	if err != nil || len(byKey) == 0 {
		return err
	}
	for r, err := range tracked(ctx, backup, progress) {
		if err == nil && string(r.Key) == formatKey {
			err = acceptFormat(r.Value)
		}
		if err != nil {
			return err
		}
		// A value's checksum covers its key, so an equal value shows what a damaged key was.
		d, exact := byValue[string(r.Value)]
		if !exact {
			d = byKey[string(r.Key)]
		}
		if d != nil && !d.exact && !isDamaged(r) {
			d.sound, d.exact, d.backup = kv.Record{Key: bytes.Clone(r.Key), Value: bytes.Clone(r.Value)}, exact, file
		}
	}
	return nil
}
