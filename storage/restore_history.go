package storage

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"mastermind/storage/internal/kv"
)

// pulseLag is how long after its last pulse a stopped bot can still have written.
const pulseLag = 15 * time.Second

// scopedID is a record's ID, with its scope.
type scopedID struct{ scope, id uint64 }

// state is a database at one time, as far as a restore has to know it.
type state struct {
	origin  uint64
	at      Instant // its pulse or, without one, its latest game or ban
	pulsed  bool
	lasting map[string][]byte // sealed values, by key; nil for a damaged one
	games   map[scopedID]bool
	members map[scopedID]bool
	names   map[scopedID]string // of the members whom the backup lacks

	backup *state            // nil in the backup's own
	over   map[scopedID]bool // the events and duels that have ended, and the posts that are out
}

func newState(backup *state) *state {
	return &state{
		backup: backup, lasting: map[string][]byte{}, names: map[scopedID]string{},
		games: map[scopedID]bool{}, members: map[scopedID]bool{}, over: map[scopedID]bool{},
	}
}

func (s *state) visit(r kv.Record) {
	p := key(r.Key).parts()
	id := scopedID{p.scope, key(r.Key).fromEnd(1)}
	switch {
	case string(r.Key) == originKey:
		s.origin = originIn(r.Value)
	case string(r.Key) == pulseKey:
		s.at = pulseIn(r.Value)
		s.pulsed = s.at != 0
	case p.tag == tagRunning || p.tag == tagBoard:
		if s.games[id] = true; !s.pulsed {
			b := recordIn[Board](r)
			s.saw(max(b.Started, b.Ended))
		}
	case p.tag == tagBan && !s.pulsed:
		s.saw(recordIn[Ban](r).At)
	case p.tag == tagPreferences:
		s.members[scopedID{p.scope, p.scope}] = true
	case p.tag == tagMember:
		if s.members[id] = true; s.backup != nil && !s.backup.members[id] {
			s.names[id] = recordIn[Member](r).Name
		}
	case p.tag == tagEvent:
		s.over[id] = recordIn[Event](r).Stage >= Finished
	case p.tag == tagDuel:
		s.over[id] = recordIn[Duel](r).Stage >= Finished
	case p.tag == tagSentPost:
		s.over[id] = true
	}
	if s.matters(r.Key) {
		if s.lasting[string(r.Key)] = nil; !isDamaged(r) {
			s.lasting[string(r.Key)] = bytes.Clone(r.Value)
		}
	}
}

func (s *state) saw(at Instant) {
	if at < At(time.Now()) { // or a wrong clock has written it
		s.at = max(s.at, at)
	}
}

// matters leaves out the results that the backup has, which are most of a database's lasting records.
func (s *state) matters(k key) bool {
	p := k.parts()
	return isLasting(k) && p.tag != 0 && (p.tag == tagEvent || !cmp.Or(s.backup, s).over[p.contest()])
}

// contest returns the event, duel or message that a lasting record belongs to. Its ID is 0 if there is none.
func (p keyParts) contest() scopedID {
	switch p.tag {
	case tagEntrant, tagBracket, tagDuel, tagSentPost:
		return scopedID{p.scope, p.numbers[0]}
	case tagStanding:
		return scopedID{p.scope, RankingID(p.numbers[1]).Event()}
	}
	return scopedID{scope: p.scope}
}

// history is what became of a backup's database afterwards.
type history struct {
	backup, latest *state
	known          bool              // some copy, or the journal, is that database's
	upTo           Instant           // latest holds all changes up to here
	elsewhere      map[string][]byte // bans from other databases, such as one that a bot began when it found none
	erased         map[uint64]Instant
}

func newHistory(backup *state) *history {
	latest := newState(backup)
	latest.lasting = maps.Clone(backup.lasting)
	return &history{backup: backup, latest: latest, upTo: backup.at, elsewhere: map[string][]byte{}, erased: map[uint64]Instant{}}
}

// addCopy takes in a whole database, and reports whether it is a later state of the backup's.
func (h *history) addCopy(s *state, lag time.Duration) (later bool) {
	later = s.origin == h.backup.origin && s.at >= h.upTo
	for k, value := range s.lasting {
		h.note(kv.Record{Key: []byte(k), Value: value}, later)
	}
	if !later {
		return false
	}
	for k, value := range h.latest.lasting {
		// Formats 1 and 2 have no pulse to show which is the later, so there a missing ban is no sign of its end.
		if stored, found := s.lasting[k]; found && stored == nil || !found && !s.pulsed && key(k).parts().tag == tagBan {
			s.lasting[k] = value
		}
	}
	h.latest, h.upTo = s, s.at.Add(lag)
	h.known = h.known || h.upTo > h.backup.at // the newest daily backup may be the very one
	return true
}

// note keeps the erasures and bans that came after the backup, wherever they were found.
func (h *history) note(r kv.Record, inLatest bool) {
	switch p := key(r.Key).parts(); {
	case p.tag == tagErased:
		h.erased[p.numbers[0]] = max(h.erased[p.numbers[0]], recordIn[Instant](r))
	case p.tag == tagBan && !inLatest && r.Value != nil && recordIn[Ban](r).At >= h.backup.at:
		h.elsewhere[string(r.Key)] = r.Value
	}
}

// addFiles reads what lies beside the backups. What it cannot read it returns, and goes on without.
func (h *history) addFiles(ctx context.Context, dir backupDir, needsCopy bool) error {
	made, err := dir.list(dailyFile)
	for _, at := range slices.Backward(made) {
		if !needsCopy || At(at) < h.upTo.Add(-time.Second) {
			break
		}
		s := newState(h.backup)
		_, unread := surveyFile(ctx, dir.file(dailyFile, at), s.visit)
		if needsCopy = unread != nil || !h.addCopy(s, 0); unread != nil {
			err = errors.Join(err, fmt.Errorf("%s %w", dir.file(dailyFile, at), unread))
		}
	}
	entries, unread := dir.readJournal()
	for _, entry := range entries {
		ours := entry.Origin == h.backup.origin
		h.known = h.known || ours
		for _, r := range entry.Changes {
			switch h.note(r, ours); {
			case !ours && r.Value == nil:
				delete(h.elsewhere, string(r.Key))
			case !ours || At(time.Unix(0, entry.At)) < h.upTo || !h.latest.matters(r.Key):
			case r.Value == nil:
				delete(h.latest.lasting, string(r.Key))
			default:
				h.latest.lasting[string(r.Key)] = r.Value
			}
		}
	}
	return errors.Join(err, unread)
}

// addDatabase reads the database that is about to be replaced, and reports whether it is a later state of the backup's.
func (h *history) addDatabase(ctx context.Context, location string) (replaced *state, report Report, later bool, err error) {
	replaced = newState(h.backup)
	snapshot, err := openSnapshot(ctx, location)
	if err != nil {
		return replaced, report, false, err
	}
	defer snapshot.Close()
	if snapshot.running {
		return replaced, report, false, kv.ErrInUse
	}
	if report, err = snapshot.survey(ctx, io.Discard, nil, replaced.visit); err == nil {
		later = h.addCopy(replaced, pulseLag)
	}
	return replaced, report, later, err
}
