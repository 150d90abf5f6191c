package core

import (
	"math/rand/v2"
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

// Board is a stored game, replayed. It holds the secret, so only its view leaves a transaction.
type Board struct {
	storage.Board
	Game game.Game
	Kind *Kind
}

// Won reports whether the code was broken.
func (b *Board) Won() bool { return b.Game.Status() == game.Won }

// Scored reports whether the adjusted score says something about one player's skill.
func (b *Board) Scored() bool {
	return b.Kind.Scored && !b.Custom() && len(b.Players) == 1 && !b.Hinted && !b.EndedByOthers()
}

// Custom reports whether the board is resized or hard, so that it compares with no other.
func (b *Board) Custom() bool { return !b.Kind.Exercise && IsCustom(game.Rules(b.Rules)) }

// EndedByOthers reports whether something other than its players ended the game, which so stays out of their record.
func (b *Board) EndedByOthers() bool {
	return b.Cut == storage.Displaced || b.Cut == storage.Interrupted
}

// Guessers returns who made each guess, as indexes of Players.
func (b *Board) Guessers() []int {
	guessers := make([]int, len(b.Moves))
	for i, move := range b.Moves {
		guessers[i] = move.By
	}
	return guessers
}

// LastActive is the time of the latest guess, or of the start.
func (b *Board) LastActive() storage.Instant {
	if len(b.Moves) == 0 {
		return b.Started
	}
	return b.Moves[len(b.Moves)-1].At
}

// PlayerIndex is -1 for someone who has not guessed.
func (b *Board) PlayerIndex(player uint64) int {
	return slices.IndexFunc(b.Players, func(p storage.Player) bool { return p.ID == player })
}

// Unsettled reports that the game is over, and that its ending is not stored yet.
func (b *Board) Unsettled() bool { return b.Game.Over() && b.Ended == 0 }

// CutShort ends a game before its guesses have.
func (b *Board) CutShort(cause storage.Cut) { b.Cut, b.Game = cause, b.Game.Stop() }

// Replay works out the clues. A record holds none, so none can disagree with its guess.
func Replay(record storage.Board) (game.Game, error) {
	guesses := append(make([]game.Code, 0, len(record.Puzzle.Given)+len(record.Moves)), record.Puzzle.Given...)
	for _, move := range record.Moves {
		guesses = append(guesses, move.Guess)
	}
	return game.New(game.Rules(record.Rules), record.Secret, guesses...)
}

// NewID is random, so that a button of a pruned game can never meet another game.
func NewID() uint64 { return rand.Uint64() | 1 }

// Result sums up a settled board.
func (b *Board) Result() storage.Result {
	result := storage.Result{Board: b.ID, Match: b.Match, Round: b.Round, Guesses: min(len(b.Moves), WorstWin(b.Rules)), Score: b.Score, Solved: b.Won()}
	if !result.Solved {
		result.Guesses = Unsolved(b.Rules)
	}
	return result
}

// WorstWin is the most guesses that a solved board counts as, so that finishing always beats giving up.
func WorstWin(rules storage.Rules) int { return game.Rules(rules).Ranked().Turns }

// CapWin cuts a solved board's score, in thousandths, off at WorstWin.
func CapWin(rules storage.Rules, score int) int {
	return min(score, WorstWin(rules)*league.Thousandths)
}

// Unsolved is the guesses that a board counts as if it is not solved: the ranked turn limit plus one.
func Unsolved(rules storage.Rules) int { return WorstWin(rules) + 1 }

// NotesIndex is -1 for someone who has taken no notes.
func (b *Board) NotesIndex(player uint64) int {
	return slices.IndexFunc(b.Notes, func(n storage.Notes) bool { return n.Player == player })
}
