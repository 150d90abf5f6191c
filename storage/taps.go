package storage

import "mastermind/game"

// Taps holds, by message, what has lately been tapped on a keypad. It names no player.
func (tx *Tx) Taps() Table[Taps] { return Table[Taps]{tx, tx.scoped(tagTaps)} }

// Taps is a keypad's latest taps, in the order in which they were made.
type Taps struct {
	List []Tap   `cbor:"1,keyasint,omitzero"`
	Last Instant `cbor:"2,keyasint,omitzero"`
}

// Tap is a key that was pressed or, without one, a new beginning.
type Tap struct {
	Interaction uint64    `cbor:"1,keyasint,omitzero"`
	Key         string    `cbor:"2,keyasint,omitzero"`
	Draft       game.Code `cbor:"3,keyasint,omitzero"` // that it begins with
	Played      game.Code `cbor:"4,keyasint,omitzero"` // the guess that it follows
}
