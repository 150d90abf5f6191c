package storage

// Later is what a restore has carried forward into a table: its records as they were after the backup. One that was
// deleted meanwhile is blank. A CarryForward timer has the bot work them in.
func Later[R any](t Table[R]) Table[R] { return Table[R]{t.tx, laterKey(t.prefix)} }

func laterKey(k key) key { return append(key{tagLater}, k...) }

// LaterSettings is Later, for the scope's settings.
func (tx *Tx) LaterSettings() Table[Settings] { return Later(tx.settings()) }

// ClearLater deletes up to limit of the scope's Later records, and reports whether that was all.
func (tx *Tx) ClearLater(limit int) (done bool) { return tx.deleteAll(laterKey(tx.scoped()), limit) }

// CarryForward gives a player the standing that Later has for them, hidden or not.
func (r Ranking) CarryForward(player uint64) {
	for _, side := range []Ranking{r, r.twin()} {
		if s, found := Later(r.tx.Standings(player)).Get(uint64(side.id)); found {
			side.put(s)
		}
	}
}
