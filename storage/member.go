package storage

// FormerPlayer is the bit that marks an ID which keeps an erased player's place in a closed result. No Discord ID has it.
const FormerPlayer = 1 << 63

// Members holds the scope's players.
func (tx *Tx) Members() Table[Member] { return Table[Member]{tx, tx.scoped(tagMember)} }

// Memberships lists the servers that know a player. It is not bound to the scope.
func (tx *Tx) Memberships(player uint64) Set { return Set{tx, key{tagMembership}.with(player)} }

// Preferences returns a player's preferences. It works from any scope.
func (tx *Tx) Preferences(player uint64) Preferences {
	p, _ := tx.preferences(player).Get(0)
	return p
}

// PutPreferences stores the preferences of the player whose scope this is.
func (tx *Tx) PutPreferences(p Preferences) { tx.preferences(tx.scope).Put(0, p) }

func (tx *Tx) preferences(player uint64) Table[Preferences] {
	return Table[Preferences]{tx, scopeKey(player, tagPreferences)}
}

// Preferences follow a player everywhere.
type Preferences struct {
	WordsOnly    bool   `cbor:"1,keyasint,omitzero"`
	BoardLetters bool   `cbor:"2,keyasint,omitzero"` // typed letters are never the initials of their own language
	NoChallenges bool   `cbor:"3,keyasint,omitzero"` // nobody may challenge them to a duel
	Locale       string `cbor:"4,keyasint,omitzero"` // of their latest command in a direct message, since a message has none
}

// Member is a player in one scope.
type Member struct {
	Name       string      `cbor:"1,keyasint,omitzero"`
	OpenBoards []OpenBoard `cbor:"2,keyasint,omitzero"` // in the order that they were opened
	LastBoard  uint64      `cbor:"3,keyasint,omitzero"` // the latest board that they finished
	Day        int         `cbor:"4,keyasint,omitzero"` // the latest day on which a game of theirs counted
	Counted    int         `cbor:"5,keyasint,omitzero"` // games on that day
	DailyDay   int         `cbor:"6,keyasint,omitzero"`
	DailyBoard uint64      `cbor:"7,keyasint,omitzero"`
	Duels      []uint64    `cbor:"8,keyasint,omitzero"` // offered by them, or running
	Games      int         `cbor:"9,keyasint,omitzero"`
	Wins       int         `cbor:"10,keyasint,omitzero"`
	Tallies    []Tally     `cbor:"11,keyasint,omitzero"`
	Streak     Streak      `cbor:"12,keyasint,omitzero"`
	Rating     Rating      `cbor:"13,keyasint,omitzero"`
	Choice     Choice      `cbor:"14,keyasint,omitzero"` // for their own games
	Chosen     Instant     `cbor:"15,keyasint,omitzero"` // when Choice last changed
	Days       []SeasonDay `cbor:"16,keyasint,omitzero"`
	Puzzles    Puzzles     `cbor:"17,keyasint,omitzero"`
	Finished   []uint64    `cbor:"18,keyasint,omitzero"` // their latest finished boards, oldest first
	Rivals     []Rival     `cbor:"19,keyasint,omitzero"` // the latest last. Two players list each other, or neither does
	Challenged uint64      `cbor:"20,keyasint,omitzero"` // the latest duel that was offered to them
	PastRivals Rival       `cbor:"21,keyasint,omitzero"` // the sum of the records that Rivals has dropped, with no Player
}

// OpenBoard is a board that a player has opened in a channel, or turned back to.
type OpenBoard struct {
	Channel uint64    `cbor:"1,keyasint,omitzero"`
	Board   uint64    `cbor:"2,keyasint,omitzero"`
	Kind    BoardKind `cbor:"3,keyasint,omitzero"`
	Beside  uint64    `cbor:"4,keyasint,omitzero"` // the channel's own game when the player last touched this board
	Moves   int       `cbor:"5,keyasint,omitzero"` // the guesses that this game had by then
	Covered bool      `cbor:"6,keyasint,omitzero"` // the player has turned to another board there since
}

// Tally sums the games of one rule set that a player played alone and unaided.
type Tally struct {
	Choice   Choice `cbor:"1,keyasint,omitzero"`
	Games    int    `cbor:"2,keyasint,omitzero"`
	Wins     []int  `cbor:"3,keyasint,omitzero"` // by the number of guesses, from 1; the last of 15 holds longer games too
	Raw      int    `cbor:"4,keyasint,omitzero"` // guesses
	Adjusted int    `cbor:"5,keyasint,omitzero"` // thousandths
	Recent   []int  `cbor:"6,keyasint,omitzero"` // the latest adjusted scores, oldest first
	Best     int    `cbor:"7,keyasint,omitzero"` // the lowest adjusted score of a win
}

// Streak is a run of solved dailies.
type Streak struct {
	Current int     `cbor:"1,keyasint,omitzero"`
	Best    int     `cbor:"2,keyasint,omitzero"`
	Last    int     `cbor:"3,keyasint,omitzero"` // the latest day that was solved
	Until   Instant `cbor:"4,keyasint,omitzero"` // if it is set, days that end before this can be missed
}

// Rating is a Glicko-2 rating. It is zero before the first rated duel.
type Rating struct {
	Value      float64 `cbor:"1,keyasint,omitzero"`
	Deviation  float64 `cbor:"2,keyasint,omitzero"`
	Volatility float64 `cbor:"3,keyasint,omitzero"`
	At         Instant `cbor:"4,keyasint,omitzero"`
	Games      int     `cbor:"5,keyasint,omitzero"`
}

// Counters holds counts toward limits, under keyed hashes. They outlast a player's erasure until their day or
// event ends, so that erasing does not reset a limit.
func (tx *Tx) Counters() Table[Counter] { return Table[Counter]{tx, tx.scoped(tagCounter)} }

// What a counter counts. The number goes into its hash.
const (
	GamesCounter   = 1
	DailyCounter   = 2
	PairCounter    = 3
	EntrantCounter = 4
	OfferCounter   = 16
)

// Counter is a count that is stored without its player's ID.
type Counter struct {
	Count int    `cbor:"1,keyasint,omitzero"`
	Event uint64 `cbor:"2,keyasint,omitzero"` // if set, the counter lasts as long as this event
	Day   int    `cbor:"3,keyasint,omitzero"` // if set, as long as this day
}

// Erasures holds, by player, the erasures that take more than one transaction.
func (tx *Tx) Erasures() Table[Erasure] { return Table[Erasure]{tx, tx.scoped(tagErasure)} }

// ErasureStep is a sort of record that names players. An erasure goes through them in this order, and stores how far it
// has come, so a new one goes at the end.
type ErasureStep int

// The steps.
const (
	EraseDuels     ErasureStep = 0
	EraseEvents    ErasureStep = 1
	EraseRoles     ErasureStep = 2
	EraseStandings ErasureStep = 3
	EraseLog       ErasureStep = 4
	EraseBoards    ErasureStep = 5
	EraseSentPosts ErasureStep = 6
	ErasePings     ErasureStep = 7
	EraseDaily     ErasureStep = 8
	EraseDrafts    ErasureStep = 9
)

// Erasure is how far the erasure of a player has come, so that it can resume.
type Erasure struct {
	Step ErasureStep `cbor:"1,keyasint,omitzero"`
	From uint64      `cbor:"2,keyasint,omitzero"` // the next record of that step
	Name string      `cbor:"3,keyasint,omitzero"` // the player's, to be taken out of what moderators wrote
}
