package storage

import (
	"bytes"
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

// blank is the payload of a record without fields.
const blank = "\xa0"

// cargo returns what is to be carried forward, and counts it in the plan.
func (h *history) cargo(plan *RestorePlan) cargo {
	c, latest := cargo{}, h.latest.lasting
	maps.Copy(latest, h.elsewhere)
	for k, value := range latest {
		r := kv.Record{Key: key(k), Value: value}
		payload, err := unseal(r.Key, r.Value)
		if err != nil || !h.isNews(r) {
			continue
		}
		switch c.carry(r.Key, payload); key(k).parts().tag {
		case tagBan:
			plan.Bans++
		case tagEvent:
			if recordIn[Event](r).Stage >= Finished && !h.backup.over[scopedID{key(k).parts().scope, key(k).fromEnd(1)}] {
				plan.Events++
			}
		}
	}
	for k := range h.backup.lasting {
		_, kept := latest[k]
		if tag := key(k).parts().tag; !kept && (tag == tagBan || tag == tagPost || tag == tagEvent || tag == tagDuel) {
			c.carry(key(k), []byte(blank))
		}
	}
	for id, name := range h.latest.names {
		if c[string(Timer{AtOnce, id.scope, CarryForward, 0}.key())] != nil {
			putRecord(c, laterKey(scopeKey(id.scope, tagMember).with(id.id)), Member{Name: name})
		}
	}
	plan.Erasures = h.carryErasures(c)
	return c
}

// isNews reports whether a lasting record tells the restored bot something.
func (h *history) isNews(r kv.Record) bool {
	before, known := h.backup.lasting[string(r.Key)]
	switch p := key(r.Key).parts(); p.tag {
	case tagErased:
		return false
	case tagEntrant, tagBracket, tagStanding: // a result comes whole, and play that was under way does not come at all
		event := scopeKey(p.scope, tagEvent).with(p.contest().id)
		return recordIn[Event](kv.Record{Key: event, Value: h.latest.lasting[string(event)]}).Stage >= Finished
	case tagDuel:
		return known && !bytes.Equal(before, r.Value)
	}
	return !bytes.Equal(before, r.Value)
}

func (h *history) carryErasures(c cargo) (count int) {
	since := map[uint64]bool{}
	for hash, at := range h.erased {
		k := key{tagErased}.with(hash)
		if at >= h.backup.at && at > recordIn[Instant](kv.Record{Key: k, Value: h.backup.lasting[string(k)]}) {
			since[hash] = true
			putRecord(c, k, at)
			c.put(Timer{AtOnce, housekeepingScope, DropErased, hash}.key(), nil)
		}
	}
	for id := range h.backup.members {
		if len(since) > 0 && since[HashPlayer(id.id)] {
			c.carry(scopeKey(id.scope, tagErasure).with(id.id), []byte(blank))
		}
	}
	return len(since)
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
