package storage

// Drafts holds, by author, what moderators have filled in and not yet made use of, oldest first.
func (tx *Tx) Drafts() Table[[]Draft] { return Table[[]Draft]{tx, tx.scoped(tagDrafts)} }

// Draft is the answers to some forms, as they were typed.
type Draft struct {
	ID      uint64            `cbor:"1,keyasint,omitzero"`
	Answers map[string]string `cbor:"2,keyasint,omitzero"`
	Typed   Instant           `cbor:"3,keyasint,omitzero"` // when its start was, from which "in 2h" counts
	Expires Instant           `cbor:"4,keyasint,omitzero"`
	Event   uint64            `cbor:"5,keyasint,omitzero"` // the one that it is to change, or has made
	Used    bool              `cbor:"6,keyasint,omitzero"` // it only remains so that a second tap does nothing
}
