package puzzle

import (
	"context"
	"crypto/rand"
	"errors"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/storage"
)

const (
	answers = 3 // only the first is rated; a streak's puzzle takes one

	firstStreakRating = 600
	streakRatingStep  = 100
)

// Result is the part of a board's view that only a puzzle has.
type Result struct {
	Difficulty           int
	Step                 int // its place in a streak, from 1; 0 for a rated puzzle
	BestStreak           int
	NewBest              bool
	Rating, RatingChange int  // its player's, once it is answered
	Placing              bool // their next puzzle is still one of those that find their level
}

// ResultOf returns what a puzzle's board has done to its player's record.
func ResultOf(t *core.Tx, b *core.Board) Result {
	p, record := b.Puzzle, core.MemberIfIntact(t, b.Owner).Puzzles
	return Result{p.Difficulty, p.Step, record.BestStreak, p.Best, p.After, p.After - p.Before, record.Rating.Games < PlacingPuzzles}
}

func kind() *core.Kind {
	return &core.Kind{
		Name: "puzzle", Ranked: true, Exercise: true, Deadline: deadline,
		AfterGuess: func(t *core.Tx, b *core.Board) {
			if len(b.Moves) == 1 {
				countAnswer(t, b)
			}
		},
		Ended: func(t *core.Tx, b *core.Board) error {
			if len(b.Moves) == 0 && b.Cut != storage.Displaced { // giving up and waiting a week are misses too, or they would dodge it
				countAnswer(t, b)
				board.Save(t, b)
			}
			return nil
		},
		Describe: func(t *core.Tx, b *core.Board, v *ui.Board) { v.Look = look(ResultOf(t, b)) },
		Playing: func(t *core.Tx, player uint64) []uint64 {
			return []uint64{core.MemberIfIntact(t, player).Puzzles.Board}
		},
	}
}

// deadline does not blame a player whom a ban keeps from answering.
func deadline(t *core.Tx, b *core.Board) (storage.Instant, storage.Cut) {
	at, cause := board.ExpireWhenIdle(t, b)
	if t.Now >= at && t.Banned(b.Owner) {
		cause = storage.Displaced
	}
	return at, cause
}

// countAnswer counts a first answer, or the lack of one, for its player's streak or rating.
func countAnswer(t *core.Tx, b *core.Board) {
	core.ChangeMember(t, b.Owner, func(m *storage.Member) {
		record := &m.Puzzles
		switch {
		case b.Puzzle.Step == 0:
			rate(t, b, record)
		case b.Won():
			b.Puzzle.Best = b.Puzzle.Step > record.BestStreak
			record.Streak, record.BestStreak = b.Puzzle.Step, max(record.BestStreak, b.Puzzle.Step)
		default:
			record.Streak = 0
		}
	})
}

// order is the puzzle that a player is due.
type order struct {
	rules        game.Rules
	rating, step int
}

// errPuzzleNeeded ends a transaction that has found no open puzzle, so that one can be made outside it.
var errPuzzleNeeded = errors.New("a puzzle must be made first")

// Open returns the caller's open puzzle, whatever is asked for. Without one, it deals a rated one, or the next of their streak.
func Open(ctx context.Context, a *core.App, c *core.Caller, mode game.Mode, streak bool) (ui.Opened, error) {
	var order order
	var made deduce.Puzzle
	deal := func(t *core.Tx) (opened ui.Opened, err error) {
		member, _ := t.Members().Get(c.Player)
		if b, found := board.Load(t, member.Puzzles.Board); found {
			if err := board.Settle(t, b); err != nil || !b.Game.Over() {
				return board.ResumeInstead(t, b, mode != "" && mode != b.Rules.Mode || streak && b.Puzzle.Step == 0), err
			}
		}
		if err := board.MayStart(t, true); err != nil {
			return ui.Opened{}, err
		}
		due, err := duePuzzle(t, mode, streak)
		switch {
		case err != nil:
			return ui.Opened{}, err
		case made.Solution == "":
			order = due
			return ui.Opened{}, errPuzzleNeeded
		case due.step != order.step: // another request has moved their streak on meanwhile
			return ui.Opened{}, core.Busy
		}
		return openPuzzle(t, order, made)
	}
	opened, err := core.Update(ctx, a, c, deal)
	if !errors.Is(err, errPuzzleNeeded) {
		return opened, err
	}
	err = a.InPool(ctx, func() (err error) {
		made, err = deduce.NewPuzzle(order.rules, order.rating, rand.Reader)
		return err
	})
	if err != nil {
		return ui.Opened{}, err
	}
	return core.Update(ctx, a, c, deal)
}

func duePuzzle(t *core.Tx, mode game.Mode, streak bool) (order, error) {
	member, _ := t.Members().Get(t.Caller.Player)
	// At level low, some modes have no hard puzzles.
	rules, err := board.Rules(t, storage.Choice{Mode: mode, Level: game.High}, true)
	if streak {
		return order{rules, firstStreakRating + streakRatingStep*member.Puzzles.Streak, member.Puzzles.Streak + 1}, err
	}
	return order{rules: rules, rating: nextDifficulty(rating(t, member.Puzzles.Rating), member.Puzzles.Rating.Games)}, err
}

func openPuzzle(t *core.Tx, order order, made deduce.Puzzle) (ui.Opened, error) {
	record := board.NewRecord(t, storage.PuzzleBoard, order.rules)
	record.Secret, record.Puzzle = made.Solution, storage.Puzzle{Given: board.GuessesOf(made.Turns), Difficulty: made.Rating, Step: order.step}
	record.Rules.Turns = len(made.Turns) + answers
	if order.step > 0 {
		record.Rules.Turns = len(made.Turns) + 1
	}
	opened, err := board.OpenPrivate(t, record)
	core.ChangeMember(t, record.Owner, func(m *storage.Member) { m.Puzzles.Board = opened.ID })
	return opened, err
}

// Share returns a finished puzzle of the caller's for them to post, once.
func Share(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Finished, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Finished, error) {
		if err := board.MayStart(t, true); err != nil { // unlike dailies, puzzles are many
			return Finished{}, err
		}
		b, err := board.PostOnce(t, id, func(b *core.Board) (*bool, bool) { return &b.ResultPosted, b.Board.Kind == storage.PuzzleBoard })
		if err != nil {
			return Finished{}, err
		}
		return Finished{board.ViewOf(t, b), ResultOf(t, b)}, nil
	})
}

// Finished is a puzzle that is over.
type Finished struct {
	Board  ui.Board
	Result Result
}
