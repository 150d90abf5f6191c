package ui

import (
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/game"
)

// Board is the view of a game.
type Board struct {
	ID        uint64
	Look      Look
	Private   bool
	Direct    bool // it is the game of a direct message or of a full screen, which nobody else can join
	Ranked    bool
	Seasonal  bool   // it is a game of the sort that earns season points, in a place that has them
	Compared  bool   // played alone to its end, it would count in its player's averages
	Owner     uint64 // who started it, or made its code
	OwnerName string
	Started   time.Time
	Ended     time.Time // zero until its ending is stored

	Rules     game.Rules
	Custom    bool // the rules are resized or hard
	Given     int  // how many of the Turns came with the board, and are nobody's
	Turns     []game.Turn
	Guessers  []int // who made each guess, as indexes of Players; it leaves out the Given ones
	Players   []Player
	Hinted    bool
	Aided     []int       // the turns that followed a nudge or a suggested move
	Suggested []game.Code // by turn, the move that a hint gave, if any
	Notes     Notes
	Way       Way  // until the first guess
	Newcomer  bool // whoever asked has finished few games, and is told how to read the clues

	Ending                   Ending
	StoppedBy                Player    // where the channel is to be told
	Solution                 game.Code // "" while the game runs
	Scored                   bool      // Score says something about its one player's skill
	Score                    int       // adjusted, in thousandths of a guess
	Luck                     int       // the guesses that the clues saved, in thousandths, once it is won
	Par                      int       // in thousandths, once it is won; 0 if the coach does not know the rules
	Unsolved                 int       // the guesses that it counts as in its contest unless it is solved; 0 if it has no such score
	NoPoints                 NoPoints
	BestScore, FewestGuesses bool // it is a new best of its one player's

	CanHint, CanStop           bool
	HasReview                  bool // once it is over
	ResultPosted, ReviewPosted bool

	Contest Contest
}

// Player is someone who has guessed on a board. An erased one has no ID or name.
type Player struct {
	ID     uint64
	Name   string
	Points int

	// These concern season points.
	Worth     int  // what the game would have earned on an empty day
	DayPoints int  // their day's total after it
	Shared    bool // it was scored by their guesses
	DayFull   bool // shared play found too little room in their day
	Kept      bool // they had come far enough alone for it to stay their game
	Hinted    bool // they took its first hint

	Sound, Careless, Wasted int // their guesses in shared play, by how they counted
}

// Contest is what a ranked board is part of.
type Contest struct {
	ID            uint64    // of a duel or an event
	Name          string    // of an event, or of the opponent in a duel
	Round, Rounds int       // the board's place among its contest's, or its match's
	Match         int       // the round of a knockout that it is played in, from 1
	Until         time.Time // the deadline
	HasNext       bool      // its player has another board to play, once this one is over
}

// Ending is how a game ended.
type Ending uint8

// The endings.
const (
	NotEnded Ending = iota
	Solved
	OutOfTurns
	Stopped
	TimedOut
	Displaced // through no fault of its players: an event took the channel, or its contest ended early
)

// NoPoints is why a game that could have earned season points did not.
type NoPoints string

// The causes. Each names the catalogue's message.
const (
	DayUsedUp       NoPoints = "uncounted"
	CustomRules     NoPoints = "custom_rules"
	SettingsDamaged NoPoints = "settings_damaged"
)

// Over reports whether the game has ended, in whatever way.
func (b *Board) Over() bool { return b.Ending != NotEnded }

// Solo reports whether only one player sees and plays it.
func (b *Board) Solo() bool { return b.Private || b.Direct }

// Won reports whether the code was broken.
func (b *Board) Won() bool { return b.Ending == Solved }

// WholeScore is a won game's score, without the cap that the stored one has.
func (b *Board) WholeScore() int {
	if b.Par == 0 { // its luck is not known
		return b.Score
	}
	return len(b.Turns)*league.Thousandths + b.Luck
}

// Guesser returns who made a guess, counted from 0.
func (b *Board) Guesser(turn int) Player {
	if turn < b.Given {
		return Player{}
	}
	return b.Players[b.Guessers[turn-b.Given]]
}

// BrokenClue returns the first turn whose clue rules a code out, counted from 0, or -1.
func (b *Board) BrokenClue(code game.Code) int {
	return slices.IndexFunc(b.Turns, func(turn game.Turn) bool { return b.Rules.Score(code, turn.Guess) != turn.Clue })
}

// Misfit reports whether a guess, counted from 0, is one that an earlier clue had ruled out. One that a hint gave is never held against a player.
func (b *Board) Misfit(turn int) bool {
	return !b.Rules.Fits(b.Turns[turn].Guess, b.Turns[:turn]) && !b.WasSuggested(turn)
}

// WasSuggested reports whether a guess is the move that a hint gave for its turn.
func (b *Board) WasSuggested(turn int) bool {
	return turn < min(len(b.Turns), len(b.Suggested)) && b.Suggested[turn] == b.Turns[turn].Guess
}

// Opened is a board that was asked for.
type Opened struct {
	Board
	Resumed   bool // it was there already
	Instead   bool // it was there already, and is not what was asked for
	Elsewhere bool // it is shared, but the caller's commands go to a private board
}
