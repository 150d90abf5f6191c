package app

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// mark says what a storage.Mark counts. Only its keyed hash is stored, so a
// limit can outlast the erasure of the player whom it binds.
type mark [4]uint64

func gamesMark(day int, player uint64) mark { return mark{1, uint64(day), player} }
func dailyMark(day int, player uint64) mark { return mark{2, uint64(day), player} }
func pairMark(day int, a, b uint64) mark    { return mark{3, uint64(day), min(a, b), max(a, b)} }
func entrantMark(event, player uint64) mark { return mark{4, event, player} }

func (t *txn) hash(m mark) uint64 {
	mac := hmac.New(sha256.New, t.settings().MarkKey)
	for _, n := range m {
		mac.Write(binary.BigEndian.AppendUint64(nil, n))
	}
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

func (t *txn) marked(m mark) int {
	if t.settings().MarkKey == nil {
		return 0
	}
	stored, _ := t.Marks().Get(t.hash(m))
	return stored.Count
}

func (t *txn) setMark(m mark, stored storage.Mark, until storage.Instant) {
	if t.settings().MarkKey == nil {
		t.settings().MarkKey = []byte(rand.Text())
		t.saveSettings()
	}
	id := t.hash(m)
	t.Marks().Put(id, stored)
	t.schedule(until, storage.DropMark, id)
}

// markDay keeps a count until a day ends.
func (t *txn) markDay(m mark, d league.Day, count int) {
	t.setMark(m, storage.Mark{Count: count, Day: int(d)}, t.endOf(d))
}

func (t *txn) dropMark(id uint64) {
	stored, _ := t.Marks().Get(id)
	if event, _ := t.Events().Get(stored.Event); live(event) && t.now < event.Ends { // it was extended
		t.schedule(event.Ends, storage.DropMark, id)
	} else if ends := t.endOf(league.Day(stored.Day)); t.now < ends { // the zone has changed
		t.schedule(ends, storage.DropMark, id)
	} else {
		t.Marks().Delete(id)
	}
}
