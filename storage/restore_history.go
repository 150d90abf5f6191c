package storage

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"mastermind/storage/internal/kv"
)

// pulseLag is how long after its last pulse a stopped bot can still have written.
const pulseLag = 15 * time.Second

// history is what became of a backup's database afterwards. It takes in its sources from the oldest to the newest, so
// that each fills the gaps which damage has left in the next.
type history struct {
	backup, latest *state
	upTo           Instant         // the time of latest
	origins        map[uint64]bool // those that the database has had
	known          bool            // some source tells of it
	lastEntry      journalEntry    // of its journal

	// These also come from other databases at its place, such as one that a bot began when it found none.
	bans   map[string][]byte
	erased map[uint64]Instant
}

// findHistory goes on without what it cannot read, and returns that too. replaced may be nil.
//
// Files under another name are those of a database that has moved, or of a trial copy. So they count only if its own
// tell of no later time, and then only those that go on longest.
func findHistory(ctx context.Context, backup, replaced *state, own backupDir, beside string, steps Steps) (h *history, unread error) {
	if h, unread = readHistory(ctx, backup, replaced, steps, own); h.upTo > backup.at {
		return h, unread
	}
	for _, dir := range backupDirsIn(own.folder, beside) {
		if dir == own {
			continue
		}
		if other, err := readHistory(ctx, backup, replaced, steps, own, dir); other.upTo > h.upTo || other.known && !h.known {
			h, unread = other, err
		}
	}
	return h, unread
}

func readHistory(ctx context.Context, backup, replaced *state, steps Steps, own backupDir, others ...backupDir) (h *history, unread error) {
	h = &history{
		backup: backup, latest: newState(backup), upTo: backup.at,
		origins: map[uint64]bool{backup.origin: true}, bans: map[string][]byte{}, erased: map[uint64]Instant{},
	}
	h.latest.lasting = maps.Clone(backup.lasting)
	if replaced != nil && h.isOurs(replaced) {
		h.origins[replaced.origin] = true
	}
	dirs := slices.Concat(others, []backupDir{own})
	for _, dir := range dirs {
		unread = errors.Join(unread, h.addNewestDaily(ctx, dir, dir == own, steps))
	}
	steps.begin("Reading the journal")
	var entries []journalEntry
	for _, dir := range dirs {
		more, err := dir.readJournal()
		for _, entry := range more {
			if backup.origin == 0 && dir == own && entry.Origin&upgradedOrigin != 0 { // no daily backup may have shown it yet
				h.origins[entry.Origin] = true
			}
			if dir == own || h.origins[entry.Origin] { // a folder may hold another bot's files too
				entries = append(entries, entry)
			}
		}
		unread = errors.Join(unread, err)
	}
	slices.SortStableFunc(entries, func(a, b journalEntry) int { return cmp.Compare(a.At, b.At) })
	for _, entry := range entries {
		h.addEntry(entry)
	}
	if replaced != nil {
		h.addCopy(replaced, pulseLag)
	}
	return h, unread
}

func (h *history) isOurs(s *state) bool {
	return s.origin != 0 && h.origins[s.origin] || s.sharesAPast(h.backup)
}

func (h *history) addNewestDaily(ctx context.Context, dir backupDir, own bool, steps Steps) error {
	made, err := dir.list(dailyFile)
	for _, at := range slices.Backward(made) {
		if At(at) < h.upTo.Add(-time.Second) {
			break
		}
		s := newState(h.backup)
		switch _, unread := surveyFile(ctx, dir.file(dailyFile, at), steps.begin("Reading a daily backup"), s.visit); {
		case unread != nil:
			err = errors.Join(err, explainBackup(dir.file(dailyFile, at), unread))
		case h.isOurs(s):
			h.origins[s.origin] = true
			h.addCopy(s, 0)
			return err
		case own:
			h.addCopy(s, 0)
		}
	}
	return err
}

// addCopy takes in a whole database.
func (h *history) addCopy(s *state, lag time.Duration) {
	later := h.isOurs(s) && s.at >= h.backup.at && s.at.Add(lag) >= h.upTo
	for k, value := range s.lasting {
		h.note(kv.Record{Key: []byte(k), Value: value}, later)
	}
	if !later {
		return
	}
	s = new(*s)
	s.lasting = maps.Clone(s.lasting)
	for k, value := range h.latest.lasting {
		// A missing ban is no sign of its end where its key may be damaged, or where no pulse shows which copy is the later.
		if stored, found := s.lasting[k]; found && stored == nil || !found && (s.damaged || !s.pulsed) && key(k).parts().tag == tagBan {
			s.lasting[k] = value
		}
	}
	h.latest, h.upTo = s, max(h.upTo, s.at)
	h.known = h.known || s.at.Add(lag) > h.backup.at // the newest daily backup may be the very one
}

func (h *history) addEntry(entry journalEntry) {
	at := At(time.Unix(0, entry.At))
	// One that a wrong clock has dated cannot be put in order, and would outweigh all others.
	ours := h.origins[entry.Origin] && at < At(time.Now().Add(backupInterval))
	for _, r := range entry.Changes {
		delete(h.bans, string(r.Key))
		switch h.note(r, ours); {
		case !ours || at < h.upTo:
		case r.Value == nil:
			delete(h.latest.lasting, string(r.Key))
		case h.latest.matters(r):
			h.latest.lasting[string(r.Key)] = r.Value
		}
	}
	if ours {
		h.known, h.upTo, h.lastEntry = true, max(h.upTo, at), entry
	}
}

// note keeps the erasures and bans that came after the backup, wherever they were found.
func (h *history) note(r kv.Record, inLatest bool) {
	switch p := key(r.Key).parts(); {
	case p.tag == tagErased:
		h.erased[p.numbers[0]] = max(h.erased[p.numbers[0]], recordIn[Instant](r))
	case p.tag == tagBan && !inLatest && r.Value != nil && recordIn[Ban](r).At >= h.backup.at:
		h.bans[string(r.Key)] = r.Value
	}
}
