package storage

import "mastermind/game"

// Puzzle is what a board has that begins with clues.
type Puzzle struct {
	Given      []game.Code `cbor:"1,keyasint,omitzero"` // guesses that nobody made, before the board's Moves
	Difficulty int         `cbor:"2,keyasint,omitzero"`
	Step       int         `cbor:"3,keyasint,omitzero"` // its place in a streak, from 1; 0 for a rated puzzle
	Before     int         `cbor:"4,keyasint,omitzero"` // its player's rating, once it is answered
	After      int         `cbor:"5,keyasint,omitzero"`
	Best       bool        `cbor:"6,keyasint,omitzero"` // solving it made their longest streak
	Original   game.Code   `cbor:"7,keyasint,omitzero"` // of a second look: the secret of the game that it comes from
}

// Puzzles is a player's record at puzzles.
type Puzzles struct {
	Board      uint64 `cbor:"1,keyasint,omitzero"` // the latest that was dealt
	Rating     Rating `cbor:"2,keyasint,omitzero"`
	Streak     int    `cbor:"3,keyasint,omitzero"`
	BestStreak int    `cbor:"4,keyasint,omitzero"`
}
