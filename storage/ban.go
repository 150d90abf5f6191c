package storage

// Bans holds, by player, who is kept out of the scope's games. While a player has a record
// here, their new standings are hidden; SetHidden sees to those that they had before.
func (tx *Tx) Bans() Table[Ban] { return Table[Ban]{tx, tx.scoped(tagBan)} }

// Ban keeps a player out of a server's games. It outlasts the erasure of their data.
type Ban struct {
	At     Instant `cbor:"1,keyasint,omitzero"`
	Until  Instant `cbor:"2,keyasint,omitzero"` // 0 if it is for good
	Reason string  `cbor:"3,keyasint,omitzero"`
	Erased bool    `cbor:"4,keyasint,omitzero"` // the player has erased all but what the ban needs, which goes when it does
	Name   string  `cbor:"5,keyasint,omitzero"` // theirs, for moderators only, once they are Erased
}

// hiddenBit turns a ranking's ID into that of its twin, which holds the standings of banned players and is never shown.
const hiddenBit RankingID = 1 << 63

func (r Ranking) twin() Ranking { return Ranking{r.tx, r.id ^ hiddenBit} }

// hasBan counts a damaged ban too, which must not fail a game that its player once took part in.
func (tx *Tx) hasBan(player uint64) bool {
	return tx.getSealed(tx.Bans().prefix.with(player)) != nil
}

// SetHidden hides a player's standing, if they have one, or shows it. It reports whether that was a change.
func (r Ranking) SetHidden(player uint64, hidden bool) (changed bool) {
	if !hidden {
		r = r.twin()
	}
	standing, found := r.get(player)
	if found {
		r.delete(player)
		r.twin().put(standing)
	}
	return found
}

// IsHidden reports whether a player has a standing that is hidden.
func (r Ranking) IsHidden(player uint64) bool {
	_, hidden := r.twin().get(player)
	return hidden
}

// Hidden lists the players whose standings are hidden.
func (r Ranking) Hidden() (players []uint64) {
	for _, k := range r.tx.keys(r.twin().order().first(0)) {
		players = append(players, sortKeyIn(k).player)
	}
	return players
}
