package storage

// AlertKind is what moderators are told of.
type AlertKind uint8

// The kinds of alert, each with its Subject.
const (
	RefusedPostAlert    AlertKind = 1 // a channel
	RefusedRoleAlert    AlertKind = 2 // a role
	DeletedRoleAlert    AlertKind = 3 // a role
	OutageAlert         AlertKind = 4 // an event
	SuspectAlert        AlertKind = 5 // a ranking that has closed
	DeletedChannelAlert AlertKind = 6 // the event that it has called off; 0 for the channel for results
)

// Alert is something that a server's moderators should know. It names no player.
type Alert struct {
	Kind    AlertKind `cbor:"1,keyasint,omitzero"`
	Subject uint64    `cbor:"2,keyasint,omitzero"`
	Cause   string    `cbor:"3,keyasint,omitzero"` // of a refusal
	Raised  Instant   `cbor:"4,keyasint,omitzero"` // the latest time
	Post    uint64    `cbor:"5,keyasint,omitzero"` // the one that is to tell it; 0 if it waits for a moderator
	Told    bool      `cbor:"6,keyasint,omitzero"` // it only remains so that it is not told again
}
