package storage

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fxamacker/cbor/v2"

	"mastermind/storage/internal/disk"
	"mastermind/storage/internal/kv"
)

// journal copies the lasting records to a file beside the backups as they change, so that a restore can carry them
// forward even if the database is gone. There is a file for each day, with a line for each transaction.
type journal struct {
	dir     backupDir
	log     *slog.Logger
	failing atomic.Bool
}

// KeepJournal has every later change of a lasting record noted in the folder of the backups. Maintain calls it.
func (s *Store) KeepJournal(folder string) {
	s.journal.Store(&journal{dir: newBackupDir(s.location, folder), log: s.log})
}

type journalEntry struct {
	At      int64       `cbor:"1,keyasint"` // in Unix nanoseconds
	Origin  uint64      `cbor:"2,keyasint"`
	Changes []kv.Record `cbor:"3,keyasint"`
}

// isLasting reports whether a record tells of something that people have seen happen, which a restore must not undo.
func isLasting(k key) bool {
	if len(k) <= scopedPrefix || k[0] != tagScope {
		return len(k) > 0 && k[0] == tagErased
	}
	switch k[scopedPrefix-1] {
	case tagSettings, tagBan, tagHolders, tagEvent, tagEntrant, tagBracket, tagDuel, tagPost, tagSentPost:
		return true
	case tagStanding:
		return RankingID(k.fromEnd(1)).Event() != 0
	}
	return false
}

func (tx *Tx) noteLasting(k key, value []byte) {
	if isLasting(k) {
		tx.lasting = append(tx.lasting, kv.Record{Key: k, Value: value})
	}
}

// JournalName puts an entrant's name in the journal, for the result of an event that they entered after a backup.
func (tx *Tx) JournalName(player uint64, name string) {
	k := tx.Members().prefix.with(player)
	tx.lasting = append(tx.lasting, kv.Record{Key: k, Value: seal(k, encode(tx, &Member{Name: name}))})
}

// add only logs a failure, since the change itself is safe.
func (j *journal) add(entry journalEntry) {
	err := j.write(entry)
	if failed := j.failing.Swap(err != nil); err != nil && !failed {
		j.log.Error("cannot write the journal beside the backups, so a restore would need the database to keep bans and erasures", "error", err)
	}
}

func (j *journal) write(entry journalEntry) error {
	payload, err := cbor.Marshal(entry)
	if err != nil {
		return err
	}
	name := j.dir.file(journalFile, time.Unix(0, entry.At).Truncate(backupInterval))
	open := func() (*os.File, error) {
		return os.OpenFile(name, os.O_WRONLY|os.O_APPEND|os.O_CREATE, disk.PrivateFile)
	}
	f, err := open()
	if errors.Is(err, fs.ErrNotExist) && os.MkdirAll(j.dir.folder, disk.PrivateFolder) == nil {
		f, err = open()
	}
	if err != nil {
		return err
	}
	// The line break comes first, to end a line that a crash has cut short.
	_, err = f.Write(base64.StdEncoding.AppendEncode([]byte("\n"), seal(nil, payload)))
	// Only these are worth a wait for the disk. The rest comes in crowds.
	if slices.ContainsFunc(entry.Changes, func(r kv.Record) bool { return r.Key[0] == tagErased || r.Key[scopedPrefix-1] == tagBan }) {
		err = cmp.Or(err, f.Sync())
	}
	return errors.Join(err, f.Close())
}

// readJournal returns the sound entries of all its files, oldest first.
func (d backupDir) readJournal() (entries []journalEntry, err error) {
	days, err := d.list(journalFile)
	for _, day := range days {
		f, openErr := os.Open(d.file(journalFile, day))
		if openErr != nil {
			return nil, openErr
		}
		lines := bufio.NewScanner(f)
		for lines.Buffer(nil, 1<<30); lines.Scan(); {
			if entry, sound := readJournalLine(lines.Bytes()); sound {
				entries = append(entries, entry)
			}
		}
		err = errors.Join(err, lines.Err(), f.Close())
	}
	slices.SortStableFunc(entries, func(a, b journalEntry) int { return cmp.Compare(a.At, b.At) })
	return entries, err
}

func readJournalLine(line []byte) (entry journalEntry, sound bool) {
	value, _ := base64.StdEncoding.AppendDecode(nil, bytes.TrimRight(line, "\x00")) // the checksum finds any fault
	payload, err := unseal(nil, value)
	return entry, err == nil && cbor.Unmarshal(payload, &entry) == nil
}
