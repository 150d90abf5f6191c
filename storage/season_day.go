package storage

// SeasonDay is what a player has earned on one day of a season that is still open.
type SeasonDay struct {
	Ranking      RankingID `cbor:"1,keyasint,omitzero"` // the season's
	Day          int       `cbor:"2,keyasint,omitzero"`
	Counted      int       `cbor:"3,keyasint,omitzero"` // the counted games that they began
	Own          int       `cbor:"4,keyasint,omitzero"` // the points of those
	SharedPoints int       `cbor:"5,keyasint,omitzero"`
	SharedSize   int       `cbor:"6,keyasint,omitzero"` // in thousandths of a game
	Played       int       `cbor:"7,keyasint,omitzero"` // what own and shared games add to the day
	Daily        int       `cbor:"8,keyasint,omitzero"`
}
