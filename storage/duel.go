package storage

import "mastermind/game"

// Duels holds the scope's duels.
func (tx *Tx) Duels() Table[Duel] { return Table[Duel]{tx, tx.scoped(tagDuel)} }

// Stage is where a duel or an event stands.
type Stage uint8

// The stages.
const (
	Pending   Stage = 1 // offered, or scheduled
	Running   Stage = 2
	Finished  Stage = 3
	Cancelled Stage = 4 // or declined
)

// Duel is two players, each with boards of their own.
type Duel struct {
	ID           uint64  `cbor:"1,keyasint,omitzero"`
	Channel      uint64  `cbor:"2,keyasint,omitzero"`
	Rules        Rules   `cbor:"3,keyasint,omitzero"`
	Boards       int     `cbor:"4,keyasint,omitzero"`
	Stage        Stage   `cbor:"5,keyasint,omitzero"`
	Deadline     Instant `cbor:"6,keyasint,omitzero"` // to accept, then to play; afterwards, when it ended
	Rated        bool    `cbor:"7,keyasint,omitzero"`
	Sides        [2]Side `cbor:"8,keyasint,omitzero"`  // the challenger first. The second is blank while an offer is open to anyone
	OfferMessage uint64  `cbor:"9,keyasint,omitzero"`  // the public message in which it was accepted, if there is one
	Draws        int     `cbor:"10,keyasint,omitzero"` // between the two, up to and with this duel
	LostUntil    Instant `cbor:"11,keyasint,omitzero"` // the end of the latest outage whose time was given back
}

// Side is one player's part in a duel.
type Side struct {
	Player      uint64 `cbor:"1,keyasint,omitzero"`
	Name        string `cbor:"2,keyasint,omitzero"`
	Run         Run    `cbor:"3,keyasint,omitzero"`
	Forfeit     bool   `cbor:"4,keyasint,omitzero"`
	Won         bool   `cbor:"5,keyasint,omitzero"`
	Before      int    `cbor:"6,keyasint,omitzero"` // the rating before the duel
	After       int    `cbor:"7,keyasint,omitzero"`
	Provisional bool   `cbor:"8,keyasint,omitzero"`  // whether After is provisional
	Wins        int    `cbor:"9,keyasint,omitzero"`  // over the other side, up to and with this duel
	Waiting     bool   `cbor:"10,keyasint,omitzero"` // it ended while they were away, so its result pings them
}

// Run is a player's way through a contest's boards.
type Run struct {
	Open    uint64   `cbor:"1,keyasint,omitzero"` // the board in play, if any
	Results []Result `cbor:"2,keyasint,omitzero"`
}

// Result is a finished board of a contest.
type Result struct {
	Board   uint64 `cbor:"1,keyasint,omitzero"`
	Guesses int    `cbor:"2,keyasint,omitzero"`
	Score   int    `cbor:"3,keyasint,omitzero"` // adjusted, in thousandths
	Solved  bool   `cbor:"4,keyasint,omitzero"`
	Points  int    `cbor:"5,keyasint,omitzero"` // on a shared board
	Round   int    `cbor:"6,keyasint,omitzero"`
	Match   int    `cbor:"7,keyasint,omitzero"` // its Board's
}

// BotGame is the bot's game in a duel. It is played to its end at the start, and shown a guess at a time.
type BotGame struct {
	Strength uint8       `cbor:"1,keyasint,omitzero"` // a solver.Strength
	Secret   game.Code   `cbor:"2,keyasint,omitzero"`
	Guesses  []game.Code `cbor:"3,keyasint,omitzero"`
}

// Rival is a player's record against one opponent.
type Rival struct {
	Player uint64 `cbor:"1,keyasint,omitzero"`
	Wins   int    `cbor:"2,keyasint,omitzero"`
	Losses int    `cbor:"3,keyasint,omitzero"`
	Draws  int    `cbor:"4,keyasint,omitzero"`
}

// Plus adds another record's results.
func (r Rival) Plus(other Rival) Rival {
	return Rival{r.Player, r.Wins + other.Wins, r.Losses + other.Losses, r.Draws + other.Draws}
}
