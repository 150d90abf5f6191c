package storage

// Brackets holds, by event, the matches of a knockout that has begun.
func (tx *Tx) Brackets() Table[Bracket] { return Table[Bracket]{tx, tx.scoped(tagBracket)} }

// Bracket is a knockout's matches. They name players by seed, which counts from 1.
type Bracket struct {
	Players []uint64  `cbor:"1,keyasint,omitzero"` // by seed; 0 for one who was erased
	Rounds  [][]Match `cbor:"2,keyasint,omitzero"` // up to the one in play
	Ends    Instant   `cbor:"3,keyasint,omitzero"` // when that round ends, and its JudgeBracket timer is due

	ResultsPost uint64  `cbor:"4,keyasint,omitzero"` // the latest MatchesPost
	ResultsDue  Instant `cbor:"5,keyasint,omitzero"` // when that was to go out
}

// Match is two seats of a bracket.
type Match struct {
	Seeds     [2]int  `cbor:"1,keyasint,omitzero"` // 0 for an empty seat
	TieBreaks int     `cbor:"2,keyasint,omitzero"` // the boards that ties have added
	Decided   bool    `cbor:"3,keyasint,omitzero"`
	Winner    int     `cbor:"4,keyasint,omitzero"` // a seed, or 0 if nobody goes on
	Walkover  bool    `cbor:"5,keyasint,omitzero"` // there was no opponent, or they were taken out
	Totals    [2]int  `cbor:"6,keyasint,omitzero"` // once it is decided, in hundredths; 0 for a side that did not play
	TurnUp    Instant `cbor:"7,keyasint,omitzero"` // whoever has made no guess by then is out; 0 if they have the whole round
}
