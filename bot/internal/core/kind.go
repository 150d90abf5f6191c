package app

import (
	"fmt"

	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// Kind names a kind of board, for the renderer.
type Kind string

// kind is all that one kind of board does differently. Each has a file, and nothing else switches on them.
type kind struct {
	stored storage.BoardKind
	name   Kind

	shared       bool // everyone in its channel plays it; otherwise its owner does, in private
	ranked       bool // it is part of a contest, and so gives no hints
	seasonal     bool // it earns season points
	scored       bool // its adjusted score says something about a lone player's skill
	oneChannel   bool // a private board that can be played only where it began
	exercise     bool // it begins with clues, and so has no review and stays out of statistics
	madeByPlayer bool // its code is a player's, so its coach could be asked about any position
	inspectable  bool // a private board that moderators may see

	// deadline tells when an unfinished board ends by itself, and why.
	deadline func(*txn, *board) (storage.Instant, storage.Cut)

	// The rest may be nil.

	// mayGuess refuses the caller's guess, whatever it is.
	mayGuess func(*txn, *board) error
	// checkAim refuses a guess that named no board, and seems meant for another.
	checkAim func(*txn, *board, game.Code) error
	// beforeGuess may change the board for a code that has been read, before it is played.
	beforeGuess func(*txn, *board, game.Code)
	// afterGuess follows a guess that counts, before any ending is settled.
	afterGuess func(*txn, *board)
	// stop tells how the caller's stop ends the game, or refuses it. Without it, the owner gives up.
	stop func(*txn, *board) (storage.Cut, error)
	// points gives an ended game's players their points.
	points func(*txn, *board, *solver.Solver)
	// ended settles what follows from a game's end, in the same transaction.
	ended func(*txn, *board) error
	// describe adds the board's contest to its view.
	describe func(*txn, *board, *Board)
}

func kinds() []*kind {
	return []*kind{
		channelKind(), practiceKind(), challengeKind(), dailyKind(), duelKind(), eventKind(), togetherKind(),
		puzzleKind(), retryKind(), lessonKind(),
	}
}

// Kinds lists the kinds of board.
func Kinds() (names []Kind) {
	for _, k := range kinds() {
		names = append(names, k.name)
	}
	return names
}

func kindsByStored() map[storage.BoardKind]*kind {
	all := map[storage.BoardKind]*kind{}
	for _, k := range kinds() {
		all[k.stored] = k
	}
	return all
}

// kind fails the transaction for a kind that only a later version knows.
func (t *txn) kind(stored storage.BoardKind) (*kind, bool) {
	k, known := t.app.kinds[stored]
	if !known {
		t.err = fmt.Errorf("boards of kind %d are unknown to this version", stored)
	}
	return k, known
}

func expireWhenIdle(_ *txn, b *board) (storage.Instant, storage.Cut) {
	return b.lastActive().Add(idleExpiry), storage.TimedOut
}
