package storage

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"mastermind/storage/internal/kv"
)

// cargo is the records that a restore writes beside the backup's, or in their place.
type cargo map[string][]byte

func (c cargo) put(k key, payload []byte) { c[string(k)] = seal(k, payload) }

func putRecord[R any](c cargo, k key, record R) {
	payload, _ := cbor.Marshal(record) // the stored types always encode
	c.put(k, payload)
}

// carry stores a record for Later, with the timer that works it in.
func (c cargo) carry(k key, payload []byte) {
	c.put(laterKey(k), payload)
	c.put(Timer{AtOnce, k.parts().scope, CarryForward, 0}.key(), nil)
}

// cargo returns what is to be carried forward, and counts it in the plan.
func (h *history) cargo(plan *RestorePlan) cargo {
	c, latest := cargo{}, h.latest.lasting
	maps.Copy(latest, h.bans)
	named := map[scopedID]bool{}
	carryEvent := func(id scopedID) { // with which its entrants are worked in
		if event, err := unseal(eventKey(id), latest[string(eventKey(id))]); err == nil {
			c.carry(eventKey(id), event)
		}
	}
	for k, value := range latest {
		r, p := kv.Record{Key: key(k), Value: value}, key(k).parts()
		payload, err := unseal(r.Key, r.Value)
		if err == nil && p.tag == tagEntrant && h.isNewFormerPlayer(r.Key) {
			former := recordIn[Entrant](r)
			former.Disqualified = h.latest.isOut(r.Key)
			putRecord(c, laterKey(scopeKey(p.scope, tagFormer).with(p.numbers...)), former)
			carryEvent(p.contest())
			continue
		}
		if err != nil || !h.isNews(r) {
			continue
		}
		if before, found := h.backup.lasting[k]; found && before == nil {
			c[k] = value // the damaged one would be in the way
		}
		c.carry(r.Key, payload)
		for _, player := range namedIn(r) {
			named[scopedID{p.scope, player}] = true
		}
		switch p.tag {
		case tagBan:
			named[scopedID{p.scope, p.numbers[0]}] = true
			plan.Bans++
		case tagEntrant:
			carryEvent(p.contest())
		case tagEvent:
			if h.hasEndedSince(scopedID{p.scope, p.numbers[0]}) {
				plan.Events++
			}
		}
	}
	for k := range h.backup.lasting {
		_, kept := latest[k]
		switch p := key(k).parts(); {
		case kept:
		case p.tag == tagBan, p.tag == tagPost, p.tag == tagEvent, p.tag == tagDuel:
			c.carry(key(k), []byte(blank))
		case p.tag == tagEntrant && recordAt[Entrant](h.backup.lasting, key(k)).Barred && !h.hasEndedSince(p.contest()): // reinstated
			c.carry(key(k), []byte(blank))
			carryEvent(p.contest())
		}
	}
	for id := range named {
		k := scopeKey(id.scope, tagMember).with(id.id)
		putRecord(c, laterKey(k), Member{Name: recordAt[Member](latest, k).Name})
	}
	if h.backup.pulsed && h.upTo > h.backup.at { // or the time since the backup would pass for an outage
		c.put(key(pulseKey), binary.AppendVarint(nil, int64(h.upTo)))
	}
	plan.Erasures = h.carryErasures(c, named)
	return c
}

// LaterFormerPlayers holds the entries that erasures have left, since the backup, in an event that was over by then.
// Each stands for one of the backup's entrants. It is Disqualified if it has no place, also if a ban was the cause.
func (tx *Tx) LaterFormerPlayers(event uint64) Table[Entrant] {
	return Table[Entrant]{tx, laterKey(tx.scoped(tagFormer).with(event))}
}

func eventKey(event scopedID) key { return scopeKey(event.scope, tagEvent).with(event.id) }

func recordAt[R any](records map[string][]byte, k key) R {
	return recordIn[R](kv.Record{Key: k, Value: records[string(k)]})
}

func (h *history) hasEndedSince(event scopedID) bool {
	return !h.backup.over[event] && recordAt[Event](h.latest.lasting, eventKey(event)).Stage >= Finished
}

// isNewFormerPlayer reports whether an erasure has left a record, since the backup, in a result that the backup has.
func (h *history) isNewFormerPlayer(k key) bool {
	_, known := h.backup.lasting[string(k)]
	return !known && k.parts().isOfFormerPlayer() && h.backup.over[k.parts().contest()]
}

// isNews reports whether a lasting record tells the restored bot something. A result comes whole. Of play that was under
// way, only a moderator's word on an entrant comes, and how far a bracket had got.
func (h *history) isNews(r kv.Record) bool {
	before, known := h.backup.lasting[string(r.Key)]
	changed := !bytes.Equal(before, r.Value)
	switch p := key(r.Key).parts(); p.tag {
	case tagErased, tagMember:
		return false
	case tagEntrant:
		unhidden := h.backup.over[p.contest()] && h.backup.isOut(r.Key) && !h.latest.isOut(r.Key) // reinstated after a ban
		return h.hasEndedSince(p.contest()) || unhidden ||
			recordIn[Entrant](r).Disqualified != recordAt[Entrant](h.backup.lasting, r.Key).Disqualified
	case tagStanding:
		return h.hasEndedSince(p.contest())
	case tagBracket:
		return h.hasEndedSince(p.contest()) || changed
	case tagDuel:
		return known && changed
	}
	return changed
}

// carryErasures has players erased from the backup and, if the later records are from before that, from those too.
func (h *history) carryErasures(c cargo, named map[scopedID]bool) (count int) {
	since := map[uint64]bool{}
	for hash, at := range h.erased {
		if k := (key{tagErased}).with(hash); at >= h.backup.at && at > recordAt[Instant](h.backup.lasting, k) {
			since[hash] = true
			putRecord(c, k, at)
			c.put(Timer{AtOnce, housekeepingScope, DropErased, hash}.key(), nil)
		}
	}
	erase := func(id scopedID) { c.carry(scopeKey(id.scope, tagErasure).with(id.id), []byte(blank)) }
	for id := range h.backup.members {
		if len(since) > 0 && since[HashPlayer(id.id)] {
			erase(id)
		}
	}
	for id := range named {
		if hash := HashPlayer(id.id); since[hash] && h.erased[hash] > recordAt[Instant](h.latest.lasting, key{tagErased}.with(hash)) {
			erase(id)
		}
	}
	return len(since)
}

// journalEntry is the restore's own. Without it, the next one would bring back the play that this one loses.
func (h *history) journalEntry() journalEntry {
	entry := journalEntry{At: max(h.lastEntry.At, h.upTo.Time().UnixNano()), Origin: cmp.Or(h.lastEntry.Origin, h.latest.origin)}
	either := maps.Clone(h.backup.lasting)
	maps.Copy(either, h.latest.lasting)
	for k := range either {
		p, before := key(k).parts(), h.backup.lasting[k]
		isPlay := p.tag == tagEntrant || p.tag == tagStanding || p.tag == tagBracket
		switch later := h.latest.lasting[k]; {
		case bytes.Equal(before, later):
		case isPlay && !h.backup.over[p.contest()] && !h.hasEndedSince(p.contest()):
			entry.Changes = append(entry.Changes, kv.Record{Key: key(k), Value: before})
		case h.isNewFormerPlayer(key(k)): // the erasure is done again and leaves another, which must not stand beside this one
			entry.Changes = append(entry.Changes, kv.Record{Key: key(k)})
		case p.tag == tagErased && later != nil: // it may be known only under another name
			entry.Changes = append(entry.Changes, kv.Record{Key: key(k), Value: later})
		}
	}
	return entry
}

// with yields a backup's records, and then the cargo.
func (c cargo) with(backup kv.Records) kv.Records {
	return func(yield func(kv.Record, error) bool) {
		for r, err := range backup {
			if err == nil && c[string(r.Key)] != nil {
				continue
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
		for _, k := range slices.Sorted(maps.Keys(c)) {
			if !yield(kv.Record{Key: []byte(k), Value: c[k]}, nil) {
				return
			}
		}
	}
}
