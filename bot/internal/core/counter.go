package app

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// counter names a count that is stored as a storage.Counter. Only its keyed hash is stored, so a
// limit can outlast the erasure of the player whom it binds.
type counter [4]uint64

func gamesCounter(day int, player uint64) counter { return counter{1, uint64(day), player} }
func dailyCounter(day int, player uint64) counter { return counter{2, uint64(day), player} }
func pairCounter(day int, a, b uint64) counter    { return counter{3, uint64(day), min(a, b), max(a, b)} }
func entrantCounter(event, player uint64) counter { return counter{4, event, player} }

func (t *txn) hash(c counter) uint64 {
	mac := hmac.New(sha256.New, t.settings().CounterKey)
	for _, n := range c {
		mac.Write(binary.BigEndian.AppendUint64(nil, n))
	}
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

func (t *txn) count(c counter) int {
	if t.settings().CounterKey == nil {
		return 0
	}
	stored, _ := t.Counters().Get(t.hash(c))
	return stored.Count
}

func (t *txn) setCount(c counter, stored storage.Counter, until storage.Instant) {
	if t.settings().CounterKey == nil {
		t.settings().CounterKey = []byte(rand.Text())
		t.saveSettings()
	}
	id := t.hash(c)
	t.Counters().Put(id, stored)
	t.schedule(until, storage.DropCounter, id)
}

// setDayCount keeps a count until a day ends.
func (t *txn) setDayCount(c counter, d league.Day, count int) {
	t.setCount(c, storage.Counter{Count: count, Day: int(d)}, t.endOf(d))
}

func (t *txn) dropCounter(id uint64) {
	stored, _ := t.Counters().Get(id)
	if event, _ := t.Events().Get(stored.Event); live(event) && t.now < event.Ends { // it was extended
		t.schedule(event.Ends, storage.DropCounter, id)
	} else if ends := t.endOf(league.Day(stored.Day)); t.now < ends { // the zone has changed
		t.schedule(ends, storage.DropCounter, id)
	} else {
		t.Counters().Delete(id)
	}
}
