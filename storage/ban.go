package storage

// Bans holds, by player, who is kept out of the scope's games. While a player has a record
// here, their new standings are hidden; RefileStandings sees to those that they had before.
func (tx *Tx) Bans() Table[Ban] { return Table[Ban]{tx, tx.scoped(tagBan)} }

// Ban keeps a player out of a server's games. It outlasts the erasure of their data.
type Ban struct {
	At     Instant `cbor:"1,keyasint,omitzero"`
	Until  Instant `cbor:"2,keyasint,omitzero"` // 0 if it is for good
	Reason string  `cbor:"3,keyasint,omitzero"`
	Erased bool    `cbor:"4,keyasint,omitzero"` // the player has erased all else, and their name goes when the ban does
}

// hiddenBit turns a ranking's ID into that of its twin, which holds the standings of banned players and is never shown.
const hiddenBit RankingID = 1 << 63

func (r Ranking) twin() Ranking { return Ranking{r.tx, r.id ^ hiddenBit} }

// hasBan counts a damaged ban too, which must not fail a game that its player once took part in.
func (tx *Tx) hasBan(player uint64) bool {
	return tx.getSealed(tx.Bans().prefix.with(player)) != nil
}

// RefileStandings hides up to limit of a player's standings if they have a ban, and else shows them again. It returns
// the rankings that have changed; fewer than limit means that it is done.
func (tx *Tx) RefileStandings(player uint64, limit int) (changed []RankingID) {
	prefix := tx.Standings(player).prefix
	misfiled := prefix.first(limit)
	if tx.hasBan(player) {
		misfiled.To = prefix.with(uint64(hiddenBit))
	} else {
		misfiled.From = prefix.with(uint64(hiddenBit))
	}
	for _, k := range tx.keys(misfiled) {
		from := tx.Ranking(RankingID(k.fromEnd(1)))
		standing, _ := from.get(player)
		from.delete(player)
		from.twin().put(standing)
		changed = append(changed, from.id&^hiddenBit)
	}
	return changed
}
