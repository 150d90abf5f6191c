package storage

import (
	"encoding/binary"
	"time"
)

// Receive notes that an interaction has acted, and reports whether this is the first time.
func (tx *Tx) Receive(interaction uint64, now Instant) (first bool) {
	k := key{tagReceipt}.with(interaction)
	if tx.getSealed(k) != nil { // its key says enough, even if its value is damaged
		return false
	}
	tx.put(k, binary.AppendVarint(nil, int64(now)))
	return true
}

// ForgetReceipts deletes up to limit receipts from before a time, and reports whether that was all.
func (tx *Tx) ForgetReceipts(before Instant, limit int) (done bool) {
	var old []key
	// Interaction IDs rise with time, so the oldest come first.
	tx.scanSealed(key{tagReceipt}.first(limit), func(k, value []byte) bool {
		payload, _ := unseal(k, value) // a damaged receipt reads as very old
		// One from a clock that was far ahead would hold up all that follow it.
		if at, _ := binary.Varint(payload); Instant(at) >= before && Instant(at) < before.Add(24*time.Hour) {
			return false
		}
		old = append(old, append(key(nil), k...))
		return true
	})
	for _, k := range old {
		tx.delete(k)
	}
	return len(old) < limit
}
