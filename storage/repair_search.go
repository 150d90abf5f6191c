package storage

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"mastermind/storage/internal/kv"
)

const maxBackupsRead = 30

// searchBackups looks for each record that its checksum could not mend, in the newest copies first.
func (r *repair) searchBackups(ctx context.Context, records []*damaged) error {
	s := search{map[string]*damaged{}, map[string]*damaged{}}
	for _, d := range records {
		if !d.exact {
			s.byKey[string(d.Key)], s.byValue[string(d.Value)] = d, d
		}
	}
	if r.Backup != "" {
		if err := s.inBackup(ctx, r.Backup, r.steps.begin("Searching the backup")); err != nil {
			return explainBackup(r.Backup, err)
		}
		return nil
	}
	dir := newBackupDir(r.store.location, r.BackupDir)
	made, err := dir.dailies(time.Now())
	if err != nil {
		return fmt.Errorf("cannot list the daily backups: %w; nothing was changed", err)
	}
	r.steps.begin("Searching the journal")
	entries, _ := dir.readJournal() // the backups may do without it
	for _, entry := range slices.Backward(entries) {
		for _, record := range slices.Backward(entry.Changes) {
			s.offer(record, "the journal")
		}
	}
	for _, at := range slices.Backward(made[max(len(made)-maxBackupsRead, 0):]) {
		if len(s.byKey) == 0 {
			break
		}
		progress := r.steps.begin("Searching the backup of " + at.Format(time.DateOnly))
		if err := s.inBackup(ctx, dir.file(dailyFile, at), progress); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			r.say(fmt.Sprintf("%s: passed over, as it cannot be read to its end (%v)", dir.file(dailyFile, at), err))
		}
	}
	return nil
}

// search is the damaged records that are still to be found exactly.
type search struct{ byKey, byValue map[string]*damaged }

func (s search) inBackup(ctx context.Context, file string, progress func(done, total int64)) error {
	_, err := surveyFile(ctx, file, progress, func(r kv.Record) { s.offer(r, file) })
	return err
}

// offer takes a copy that the damaged bytes prove to be the very record. An older version could pay a prize twice or
// bring back an erased player, so it is taken only for settings, which are better old than lost.
func (s search) offer(r kv.Record, source string) {
	d, sameValue := s.byValue[string(r.Value)] // its checksum covers its key, so this shows what a damaged key was
	if !sameValue {
		d = s.byKey[string(r.Key)]
	}
	if d == nil || d.exact || isDamaged(r) {
		return
	}
	end := len(r.Value) - checksumSize
	exact := len(d.Value) == len(r.Value) && (bytes.Equal(d.Value[end:], r.Value[end:]) || bytes.Equal(d.Value[:end], r.Value[:end]))
	if exact || d.sound.Key == nil && key(r.Key).parts().tag == tagSettings {
		d.sound, d.exact, d.backup = kv.Record{Key: bytes.Clone(r.Key), Value: bytes.Clone(r.Value)}, exact, source
	}
	if exact {
		delete(s.byKey, string(d.Key))
	}
}
