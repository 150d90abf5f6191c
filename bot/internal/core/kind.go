package core

import (
	"fmt"

	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// Kind is all that one kind of board does differently. Its feature defines it, and no shared package switches on kinds.
type Kind struct {
	Name string // as an export shows it
	// Leaderboard is the one whose contests it is played in, or 0.
	Leaderboard storage.RankingKind

	Shared       bool // everyone in its channel plays it; otherwise its owner does, in private
	Ranked       bool // it is part of a contest, and so gives no hints
	Seasonal     bool // it earns season points
	Scored       bool // its adjusted score says something about a lone player's skill
	OneChannel   bool // a private board that can be played only where it began
	Exercise     bool // it begins with clues, and so has no review and stays out of statistics
	MadeByPlayer bool // its code is a player's, so its coach could be asked about any position
	Inspectable  bool // a private board that moderators may see

	// Deadline tells when an unfinished board ends by itself, and why.
	Deadline func(*Tx, *Board) (storage.Instant, storage.Cut)

	// Describe gives the view its Look, and its contest.
	Describe func(*Tx, *Board, *ui.Board)

	// The rest may be nil.

	// MayGuess refuses the caller's guess, whatever it is.
	MayGuess func(*Tx, *Board) error
	// Awaited reports whether someone other than the caller means to play a shared board, though they may not have guessed yet.
	Awaited func(*Tx, *Board) bool
	// CheckAim refuses a guess that named no board, and seems meant for another.
	CheckAim func(*Tx, *Board, game.Code) error
	// BeforeGuess may change the board for a code that has been read, before it is played.
	BeforeGuess func(*Tx, *Board, game.Code)
	// AfterGuess follows a guess that counts, before any ending is settled.
	AfterGuess func(*Tx, *Board)
	// Stop tells how the caller's stop ends the game, or refuses it. Without it, the owner gives up.
	Stop func(*Tx, *Board) (storage.Cut, error)
	// Points gives an ended game's players their points.
	Points func(*Tx, *Board, *solver.Solver)
	// Ended settles what follows from a game's end, in the same transaction.
	Ended func(*Tx, *Board) error
	// Playing lists boards of this kind that a player may have open, beside their member record's OpenBoards.
	Playing func(t *Tx, player uint64) []uint64
	// Hidden reports whether the caller may not know of the board's contest.
	Hidden func(*Tx, *Board) bool
	// ToBeat reports whether the board holds a score that the caller has yet to beat.
	ToBeat func(*Tx, *Board) bool
}

// KindOf fails the transaction for a kind that only a later version knows.
func KindOf(t *Tx, stored storage.BoardKind) (*Kind, error) {
	if kind := t.App.Tables.Boards[stored]; kind != nil {
		return kind, nil
	}
	t.Fail(fmt.Errorf("boards of kind %d are unknown to this version", stored))
	return nil, t.err
}
