package storage

import "encoding/binary"

// Pulse returns when a bot was last known to be taking commands, and whether any has said so. It is not bound to
// the scope. A damaged pulse reads as found, and 0.
func (tx *Tx) Pulse() (at Instant, found bool) {
	value := tx.getSealed(key(pulseKey))
	return pulseIn(value), value != nil
}

func pulseIn(value []byte) Instant {
	payload, _ := unseal([]byte(pulseKey), value)
	n, _ := binary.Varint(payload)
	return Instant(n)
}

// PutPulse stores that a bot is taking commands.
func (tx *Tx) PutPulse(at Instant) { tx.put(key(pulseKey), binary.AppendVarint(nil, int64(at))) }
