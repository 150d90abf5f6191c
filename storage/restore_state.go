package storage

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"time"

	"mastermind/storage/internal/kv"
)

// scopedID is a record's ID, with its scope.
type scopedID struct{ scope, id uint64 }

// state is a database at one time, as far as a restore has to know it.
type state struct {
	origin  uint64
	at      Instant // its pulse or, without one, its latest game or ban
	pulsed  bool
	damaged bool
	lasting map[string][]byte // sealed values, by key; nil for a damaged one
	games   map[scopedID]bool
	logged  map[scopedID]bool // when moderators acted
	members map[scopedID]bool

	carrying bool // a restore has left records for Later

	backup *state            // nil in the backup's own
	over   map[scopedID]bool // the events and duels that have ended, and the posts that are out
}

func newState(backup *state) *state {
	return &state{
		backup: backup, lasting: map[string][]byte{},
		games: map[scopedID]bool{}, logged: map[scopedID]bool{}, members: map[scopedID]bool{}, over: map[scopedID]bool{},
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
	case bytes.HasPrefix(r.Key, key{tagLater}):
		s.carrying = true
	case p.tag == tagRunning || p.tag == tagBoard:
		if s.games[id] = true; !s.pulsed {
			b := recordIn[Board](r)
			s.saw(max(b.Started, b.Ended))
		}
	case p.tag == tagBan && !s.pulsed:
		s.saw(recordIn[Ban](r).At)
	case p.tag == tagLogEntry:
		s.logged[scopedID{p.scope, uint64(recordIn[LogEntry](r).At)}] = true
	case p.tag == tagPreferences:
		s.members[scopedID{p.scope, p.scope}] = true
	case p.tag == tagMember:
		s.members[id] = true
	case p.tag == tagEvent:
		s.over[id] = recordIn[Event](r).Stage >= Finished
	case p.tag == tagDuel:
		s.over[id] = recordIn[Duel](r).Stage >= Finished
	case p.tag == tagSentPost:
		s.over[id] = true
	}
	damaged := isDamaged(r)
	if s.damaged = s.damaged || damaged; s.matters(r) {
		if s.lasting[string(r.Key)] = nil; !damaged {
			s.lasting[string(r.Key)] = bytes.Clone(r.Value)
		}
	}
}

func (s *state) saw(at Instant) {
	if at < At(time.Now()) { // or a wrong clock has written it
		s.at = max(s.at, at)
	}
}

// matters leaves out the results and the names that the backup has, which are most of a database's lasting records.
// Of such a result it keeps what can still change: who is out of it, and who has become a former player.
func (s *state) matters(r kv.Record) bool {
	p, backup := key(r.Key).parts(), cmp.Or(s.backup, s)
	switch {
	case p.tag == tagMember:
		return !backup.members[scopedID{p.scope, p.numbers[0]}]
	case p.tag == 0 || !isLasting(r.Key):
		return false
	case !backup.over[p.contest()] || p.isOfFormerPlayer():
		return true
	case p.tag == tagEntrant:
		return recordIn[Entrant](r).Disqualified || backup.isOut(r.Key) || s.lasting[string(r.Key)] != nil
	}
	return p.tag == tagStanding && RankingID(p.numbers[1])&hiddenBit != 0
}

// isOut reports whether the entrant with this key is disqualified, or hidden by a ban.
func (s *state) isOut(entrant key) bool {
	p := entrant.parts()
	standing := scopeKey(p.scope, tagStanding).with(p.numbers[1], uint64(EventRanking.Of(p.numbers[0])|hiddenBit))
	_, hidden := s.lasting[string(standing)]
	return hidden || recordAt[Entrant](s.lasting, entrant).Disqualified
}

// sharesAPast tells a copy of the same database where their origins cannot: formats 1 and 2 had none.
func (s *state) sharesAPast(other *state) bool {
	overlap := func(a, b map[scopedID]bool) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(a)), func(id scopedID) bool { return b[id] })
	}
	return overlap(s.games, other.games) || overlap(s.logged, other.logged)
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

// isOfFormerPlayer reports whether a record is the entry or the standing of a former player.
func (p keyParts) isOfFormerPlayer() bool {
	return p.tag == tagEntrant && p.numbers[1] >= FormerPlayer || p.tag == tagStanding && p.numbers[0] >= FormerPlayer
}
