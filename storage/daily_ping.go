package storage

// DailyPings holds, by player, who has asked to be pinged by the daily's recap.
func (tx *Tx) DailyPings() Table[DailyPing] { return Table[DailyPing]{tx, tx.scoped(tagDailyPing)} }

// DailyPing is a player's wish to be pinged.
type DailyPing struct {
	Until Instant `cbor:"1,keyasint,omitzero"` // when it lapses, and its timer is due
}
