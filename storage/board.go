package storage

import (
	"iter"

	"mastermind/game"
)

// Boards holds every game of the scope, running or finished.
func (tx *Tx) Boards() Boards {
	return Boards{Table[Board]{tx, key{tagRunning}.with(tx.scope)}, Table[Board]{tx, tx.scoped(tagBoard)}}
}

// Boards is a Table of games. Running games of all scopes are stored next to each other, apart from the many
// that have ended, so that a commit of many guesses writes few pages.
type Boards struct{ running, ended Table[Board] }

// Get returns a game, or the zero value and false.
func (b Boards) Get(id uint64) (Board, bool) {
	if board, found := b.running.Get(id); found {
		return board, true
	}
	return b.ended.Get(id)
}

// Put stores a game. One that has ended never runs again.
func (b Boards) Put(id uint64, board Board) {
	if board.Ended == 0 {
		b.running.Put(id, board)
		return
	}
	b.running.Delete(id)
	b.ended.Put(id, board)
}

// Delete removes a game, if it is there.
func (b Boards) Delete(id uint64) {
	b.running.Delete(id)
	b.ended.Delete(id)
}

// All yields the running games, and then the others.
func (b Boards) All() iter.Seq2[uint64, Board] {
	return func(yield func(uint64, Board) bool) {
		for _, table := range []Table[Board]{b.running, b.ended} {
			for id, board := range table.All() {
				if !yield(id, board) {
					return
				}
			}
		}
	}
}

// Plays lists the boards that name a player.
func (tx *Tx) Plays(player uint64) Set { return Set{tx, tx.scoped(tagPlay).with(player)} }

// BoardKind is whose a board is, and what it counts for.
type BoardKind uint8

// The kinds of board.
const (
	ChannelBoard   BoardKind = 1
	PracticeBoard  BoardKind = 2
	ChallengeBoard BoardKind = 3 // a channel's, with a code that its owner made
	DailyBoard     BoardKind = 4
	DuelBoard      BoardKind = 5
	EventBoard     BoardKind = 6 // one entrant's
	TogetherBoard  BoardKind = 7 // a channel's, in an event
	PuzzleBoard    BoardKind = 8
	RetryBoard     BoardKind = 9  // a position from a finished game, to try again
	LessonBoard    BoardKind = 10 // a newcomer's first game
	BotDuelBoard   BoardKind = 11 // a player's, against the bot
)

// Cut is why a game ended before its guesses ended it.
type Cut uint8

// The causes.
const (
	GivenUp     Cut = 1
	TimedOut    Cut = 2
	Displaced   Cut = 3 // through no fault of its players: an event took the channel, or its contest ended early
	Interrupted Cut = 4 // by someone who had not guessed, while others were playing
)

// Board is one game. It holds the moves; the clues and the status follow from them.
type Board struct {
	ID            uint64      `cbor:"1,keyasint,omitzero"`
	Kind          BoardKind   `cbor:"2,keyasint,omitzero"`
	Channel       uint64      `cbor:"3,keyasint,omitzero"` // where it began
	Rules         Rules       `cbor:"4,keyasint,omitzero"`
	Secret        game.Code   `cbor:"5,keyasint,omitzero"`
	Moves         []Move      `cbor:"6,keyasint,omitzero"`
	Players       []Player    `cbor:"7,keyasint,omitzero"`
	Owner         uint64      `cbor:"8,keyasint,omitzero"` // who started it, or made its code
	OwnerName     string      `cbor:"9,keyasint,omitzero"`
	Started       Instant     `cbor:"10,keyasint,omitzero"`
	Ended         Instant     `cbor:"11,keyasint,omitzero"`
	Cut           Cut         `cbor:"12,keyasint,omitzero"`
	Hinted        bool        `cbor:"13,keyasint,omitzero"`
	Score         int         `cbor:"14,keyasint,omitzero"` // adjusted, in thousandths of a guess, once it has ended
	Contest       uint64      `cbor:"15,keyasint,omitzero"` // the day, duel or event that owns it
	Round         int         `cbor:"16,keyasint,omitzero"` // its place in that contest, from 1
	Deadline      Instant     `cbor:"17,keyasint,omitzero"` // of a daily
	Timer         Instant     `cbor:"18,keyasint,omitzero"` // when its ExpireBoard timer is due
	Notes         []Notes     `cbor:"19,keyasint,omitzero"` // while it runs
	ResultPosted  bool        `cbor:"20,keyasint,omitzero"` // a player has shown its result to a channel
	ReviewPosted  bool        `cbor:"21,keyasint,omitzero"`
	Unaided       int         `cbor:"22,keyasint,omitzero"` // the moves before its first hint
	Puzzle        Puzzle      `cbor:"23,keyasint,omitzero"`
	Nudged        []int       `cbor:"24,keyasint,omitzero"` // what nudges have told, so that the next says something new
	BestScore     bool        `cbor:"25,keyasint,omitzero"` // it was its one player's best adjusted score by these rules
	FewestGuesses bool        `cbor:"26,keyasint,omitzero"` // it was their quickest win
	Match         int         `cbor:"27,keyasint,omitzero"` // the knockout's round that it is played in, from 1
	Aided         []int       `cbor:"28,keyasint,omitzero"` // the moves that followed a nudge or a suggested move, from 0
	Bot           BotGame     `cbor:"29,keyasint,omitzero"` // the other side of a duel with the bot
	Suggested     []game.Code `cbor:"30,keyasint,omitzero"` // by turn, the move that a hint gave, if any
}

// Notes is what one player has marked on a board, as letters.
type Notes struct {
	Player  uint64 `cbor:"1,keyasint,omitzero"`
	Out     string `cbor:"2,keyasint,omitzero"`
	Certain string `cbor:"3,keyasint,omitzero"`
}

// Move is a guess.
type Move struct {
	Guess game.Code `cbor:"1,keyasint,omitzero"`
	By    int       `cbor:"2,keyasint,omitzero"` // an index of the board's Players
	At    Instant   `cbor:"3,keyasint,omitzero"`
}

// Player is someone who has guessed on a board. An erased one has no ID or name.
type Player struct {
	ID        uint64 `cbor:"1,keyasint,omitzero"`
	Name      string `cbor:"2,keyasint,omitzero"`
	Season    int    `cbor:"3,keyasint,omitzero"` // the one that this game counts for; 0 if it earns them nothing
	Points    int    `cbor:"4,keyasint,omitzero"`
	Day       int    `cbor:"5,keyasint,omitzero"`  // the one that this game counts for
	Shared    bool   `cbor:"6,keyasint,omitzero"`  // it earns by their guesses, and is none of their counted games
	Kept      int    `cbor:"7,keyasint,omitzero"`  // their guesses when someone else stepped in, if it stayed their counted game
	Hinted    bool   `cbor:"8,keyasint,omitzero"`  // they took its first hint
	Worth     int    `cbor:"9,keyasint,omitzero"`  // what it would have earned on an empty day
	DayPoints int    `cbor:"10,keyasint,omitzero"` // their day's total once it had ended
	Sound     int    `cbor:"11,keyasint,omitzero"` // their guesses in a shared game that earned in full
	Careless  int    `cbor:"12,keyasint,omitzero"` // those that earned less
	Wasted    int    `cbor:"13,keyasint,omitzero"` // those that missed the one code left
}

// Rules are stored with each game, so that a changed preset cannot alter it.
// The type converts to and from game.Rules.
type Rules struct {
	Mode     game.Mode     `cbor:"1,keyasint,omitzero"`
	Level    game.Level    `cbor:"2,keyasint,omitzero"`
	Letters  string        `cbor:"3,keyasint,omitzero"`
	Length   int           `cbor:"4,keyasint,omitzero"`
	Repeats  bool          `cbor:"5,keyasint,omitzero"`
	Turns    int           `cbor:"6,keyasint,omitzero"`
	Feedback game.Feedback `cbor:"7,keyasint,omitzero"`
	Hard     bool          `cbor:"8,keyasint,omitzero"`
}
