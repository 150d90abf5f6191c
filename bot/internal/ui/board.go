package app

import (
	"context"
	"slices"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// Current stands for the board that the caller's commands act on in their channel.
const Current = 0

// Board is the view of a game.
type Board struct {
	ID        uint64
	Kind      Kind
	Private   bool
	Direct    bool // it is a direct message's own game, which nobody else can join
	Ranked    bool
	Seasonal  bool   // it is a game of the sort that earns season points, in a place that has them
	Compared  bool   // played alone to its end, it would count in its player's averages
	Owner     uint64 // who started it, or made its code
	OwnerName string
	Started   time.Time

	Rules    game.Rules
	Custom   bool // the rules are resized or hard
	Given    int  // how many of the Turns came with the board, and are nobody's
	Turns    []game.Turn
	Guessers []int // who made each guess, as indexes of Players; it leaves out the Given ones
	Players  []Player
	Hinted   bool
	Notes    Notes

	Ending                   Ending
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
	Puzzle  Puzzle
	Duel    DuelProgress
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
}

// Contest is what a ranked board is part of.
type Contest struct {
	ID            uint64     // of a duel or an event
	Name          string     // of an event, or of the opponent in a duel
	Day           league.Day // of a daily
	Round, Rounds int        // the board's place among its contest's
	Until         time.Time  // the deadline
	HasNext       bool       // its player has another board to play, once this one is over
	NextDaily     time.Time
	Streak        int           // its player's run of dailies
	Daily         DailyStanding // once a daily is over
	Alone         bool          // it is the daily of a direct message, which has no leaderboard
	Match         *BoardMatch   // in a knockout
	Team          uint64        // the role that its player plays for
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

func (t *txn) boardView(b *board) Board {
	v := Board{
		ID: b.ID, Kind: b.kind.name, Private: !b.kind.shared, Ranked: b.kind.ranked, Owner: b.Owner, OwnerName: b.OwnerName, Started: b.Started.Time(),
		Rules: b.game.Rules(), Turns: b.game.Turns(), Guessers: b.guessers(), Players: make([]Player, len(b.Players)), Hinted: b.Hinted,
		Ending: b.ending(), Solution: b.game.Solution(), Scored: b.scored(), Score: b.Score, ResultPosted: b.ResultPosted, ReviewPosted: b.ReviewPosted, NoPoints: t.whyNoPoints(b),
		CanStop: t.controls(b), CanHint: t.controls(b) && !b.kind.ranked,
		Contest: Contest{ID: b.Contest, Round: b.Round},
	}
	coached := v.Rules.CodeCount() <= solver.MaxCodes && !b.kind.exercise
	v.Custom, v.Given, v.HasReview, v.CanHint = b.custom(), len(b.Puzzle.Given), coached, v.CanHint && coached
	v.Seasonal = b.kind.seasonal && !v.Custom && (t.caller == nil || t.caller.Server != 0)
	v.Compared = b.kind.scored && !v.Custom && !b.Hinted
	v.BestScore, v.FewestGuesses = b.BestScore, b.FewestGuesses
	v.Direct, v.Notes = !v.Private && t.caller != nil && t.caller.Server == 0, t.notesView(b, v.Turns)
	for i, p := range b.Players {
		v.Players[i] = Player{
			ID: p.ID, Name: p.Name, Points: p.Points, Worth: p.Worth, DayPoints: p.DayPoints,
			Shared: p.Shared, DayFull: p.Shared && (p.Season == 0 || p.Points < p.Worth),
		}
	}
	if v.Ranked && v.Private && !b.kind.exercise && v.Ending != Displaced {
		v.Unsolved = unsolved(b.Rules)
	}
	if b.won() && coached {
		if s, err := t.app.solver(v.Rules); err == nil {
			v.Par, v.Luck = int(s.Par()), b.Score-len(v.Turns)*thousandths
			if b.Score >= worstWin(b.Rules)*thousandths { // the stored score was cut off there
				v.addLuck(s)
			}
		}
	}
	if b.kind.describe != nil {
		b.kind.describe(t, b, &v)
	}
	return v
}

func (b *board) ending() Ending {
	switch status := b.game.Status(); {
	case status == game.InProgress:
		return NotEnded
	case status == game.Won:
		return Solved
	case status == game.Lost:
		return OutOfTurns
	case b.Cut == storage.TimedOut:
		return TimedOut
	case b.Cut == storage.Displaced:
		return Displaced
	}
	return Stopped
}

func (t *txn) whyNoPoints(b *board) NoPoints {
	switch {
	case !b.kind.seasonal || !b.game.Over() || t.caller != nil && t.caller.Server == 0:
		return ""
	case b.custom():
		return CustomRules
	case t.damaged:
		return SettingsDamaged
	case b.scored() && b.won() && b.Players[0].Season == 0:
		return DayUsedUp
	}
	return ""
}

// Board returns a board that the caller may see.
func (a *App) Board(ctx context.Context, c *Caller, id uint64) (Board, error) {
	return a.viewBoard(ctx, c, id, (*txn).visible)
}

// viewBoard shows the board that load allows.
func (a *App) viewBoard(ctx context.Context, c *Caller, id uint64, load func(*txn, uint64) (*board, error)) (Board, error) {
	return view(ctx, a, c, func(t *txn) (Board, error) {
		b, err := load(t, id)
		if err != nil {
			return Board{}, err
		}
		return t.boardView(b), nil
	})
}
