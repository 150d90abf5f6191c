package storage

import "time"

// Channels holds what is known of channels, threads and direct messages.
func (tx *Tx) Channels() Table[Channel] { return Table[Channel]{tx, tx.scoped(tagChannel)} }

// Channel is a place with at most one shared game.
type Channel struct {
	Board      uint64     `cbor:"1,keyasint,omitzero"` // its latest shared game, running or not
	Choice     Choice     `cbor:"2,keyasint,omitzero"`
	HouseRules HouseRules `cbor:"3,keyasint,omitzero"`
	Chosen     Instant    `cbor:"4,keyasint,omitzero"` // when Choice last changed
	OpenDuel   uint64     `cbor:"5,keyasint,omitzero"` // its latest offer that was open to anyone

	GuessByChat bool `cbor:"6,keyasint,omitzero"`
}

// Access is who may start games in a channel.
type Access uint8

// The kinds of access. Zero is open, and lets a thread follow its channel.
const (
	OpenAccess      Access = 1
	ModeratorAccess Access = 2
	NoAccess        Access = 3
)

// HouseRules is a channel's house rules.
type HouseRules struct {
	Access    Access        `cbor:"1,keyasint,omitzero"`
	Cooldown  time.Duration `cbor:"2,keyasint,omitzero"` // between one player's guesses
	Alternate bool          `cbor:"3,keyasint,omitzero"` // nobody guesses twice in a row
}
