package core

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Counter names a count that is stored as a storage.Counter. Only its keyed hash is stored, so a
// limit can outlast the erasure of the player whom it binds.
type Counter [4]uint64

func hash(t *Tx, c Counter) uint64 {
	mac := hmac.New(sha256.New, t.Settings().CounterKey)
	for _, n := range c {
		mac.Write(binary.BigEndian.AppendUint64(nil, n))
	}
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

// Count is 0 for a counter that was never set.
func Count(t *Tx, c Counter) int {
	if t.Settings().CounterKey == nil {
		return 0
	}
	stored, _ := t.Counters().Get(hash(t, c))
	return stored.Count
}

// SetCount keeps a count until a time.
func SetCount(t *Tx, c Counter, stored storage.Counter, until storage.Instant) {
	if t.Settings().CounterKey == nil {
		t.Settings().CounterKey = []byte(rand.Text())
		t.SaveSettings()
	}
	id := hash(t, c)
	t.Counters().Put(id, stored)
	t.Schedule(until, storage.DropCounter, id)
}

// SetDayCount keeps a count until a day ends.
func SetDayCount(t *Tx, c Counter, d league.Day, count int) {
	SetCount(t, c, storage.Counter{Count: count, Day: int(d)}, t.EndOf(d))
}

// DropCounter is the work of a timer that deletes a counter whose day or event is over.
func DropCounter(t *Tx, id uint64) error {
	stored, _ := t.Counters().Get(id)
	if event, _ := t.Events().Get(stored.Event); event.Live() && t.Now < event.Ends { // it was extended
		t.Schedule(event.Ends, storage.DropCounter, id)
	} else if ends := t.EndOf(league.Day(stored.Day)); t.Now < ends { // the zone has changed
		t.Schedule(ends, storage.DropCounter, id)
	} else {
		t.Counters().Delete(id)
	}
	return nil
}
