package app

import (
	"context"
	"errors"
	"math"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// PuzzleKind is a few clues that exactly one code fits, made for one player.
const PuzzleKind Kind = "puzzle"

const (
	puzzleAnswers      = 3 // only the first is rated; a streak's puzzle takes one
	lowestPuzzleRating = 100
	firstPuzzleRating  = 800 // a newcomer starts easy
	// The next puzzle lies a little below the player's rating, so that they solve about two in three.
	puzzleEase = 100
	// A puzzle's rating comes from a model, and so is never taken for exact.
	puzzleDeviation = 120

	firstStreakRating = 600
	streakRatingStep  = 100

	// SettledPuzzles is how many answers it takes for a puzzle rating to be shown as more than provisional.
	SettledPuzzles = 10
)

// Puzzle is the part of a board's view that only a puzzle has.
type Puzzle struct {
	Difficulty           int
	Step                 int // its place in a streak, from 1; 0 for a rated puzzle
	BestStreak           int
	NewBest              bool
	Rating, RatingChange int // its player's, once it is answered
}

func puzzleKind() *kind {
	return &kind{
		stored: storage.PuzzleBoard, name: PuzzleKind, ranked: true, exercise: true, deadline: expireWhenIdle,
		afterGuess: func(t *txn, b *board) {
			if len(b.Moves) == 1 {
				t.judgePuzzle(b)
			}
		},
		ended: func(t *txn, b *board) error {
			if len(b.Moves) == 0 { // giving up and waiting a week are misses too, or they would dodge it
				t.judgePuzzle(b)
				t.save(b)
			}
			return nil
		},
		describe: func(t *txn, b *board, v *Board) {
			p := b.Puzzle
			v.Puzzle = Puzzle{p.Difficulty, p.Step, t.shownMember(b.Owner).Puzzles.BestStreak, p.Best, p.After, p.After - p.Before}
		},
	}
}

// judgePuzzle counts a first answer, or the lack of one, for its player's streak or rating.
func (t *txn) judgePuzzle(b *board) {
	t.changeMember(b.Owner, func(m *storage.Member) {
		record := &m.Puzzles
		switch {
		case b.Puzzle.Step == 0:
			t.ratePuzzle(b, record)
		case b.won():
			b.Puzzle.Best = b.Puzzle.Step > record.BestStreak
			record.Streak, record.BestStreak = b.Puzzle.Step, max(record.BestStreak, b.Puzzle.Step)
		default:
			record.Streak = 0
		}
	})
}

func (t *txn) puzzleRating(stored storage.Rating) league.Rating {
	rating := t.ratingNow(stored)
	if stored.Games == 0 {
		rating.Value = firstPuzzleRating
	}
	return rating
}

func (t *txn) ratePuzzle(b *board, record *storage.Puzzles) {
	result := league.Result{Opponent: league.Rating{Value: float64(b.Puzzle.Difficulty), Deviation: puzzleDeviation}}
	if b.won() {
		result.Score = 1
	}
	before := t.puzzleRating(record.Rating)
	after := before.After(result)
	after.Value = max(after.Value, lowestPuzzleRating)
	b.Puzzle.Before, b.Puzzle.After = int(math.Round(before.Value)), int(math.Round(after.Value))
	record.Rating = storage.Rating{Value: after.Value, Deviation: after.Deviation, Volatility: after.Volatility, At: t.now, Games: record.Rating.Games + 1}
	if t.scope != b.Owner {
		t.Ranking(storage.PuzzleRanking.Of(0)).Put(storage.Standing{Player: b.Owner, Score: b.Puzzle.After, Count: record.Rating.Games})
	}
}

// puzzleOrder is the puzzle that a player is due.
type puzzleOrder struct {
	rules        game.Rules
	rating, step int
}

// errPuzzleNeeded ends a transaction that has found no open puzzle, so that one can be made outside it.
var errPuzzleNeeded = errors.New("a puzzle must be made first")

// Puzzle returns the caller's open puzzle, whatever is asked for. Without one, it deals a rated one, or the next of their streak.
func (a *App) Puzzle(ctx context.Context, c *Caller, mode game.Mode, streak bool) (Opened, error) {
	var order puzzleOrder
	var made solver.Puzzle
	deal := func(t *txn) (opened Opened, err error) {
		member, _ := t.Members().Get(c.Player)
		if b, found := t.board(member.Puzzles.Board); found {
			if err := t.settle(b); err != nil || !b.game.Over() {
				return t.resumeInstead(b, mode != "" && mode != b.Rules.Mode || streak && b.Puzzle.Step == 0), err
			}
		}
		if err := t.mayStart(true); err != nil {
			return Opened{}, err
		}
		due, err := t.duePuzzle(mode, streak)
		switch {
		case err != nil:
			return Opened{}, err
		case made.Solution == "":
			order = due
			return Opened{}, errPuzzleNeeded
		case due.step != order.step: // another request has moved their streak on meanwhile
			return Opened{}, Busy
		}
		return t.openPuzzle(order, made)
	}
	opened, err := update(ctx, a, c, deal)
	if !errors.Is(err, errPuzzleNeeded) {
		return opened, err
	}
	err = a.InPool(ctx, func() (err error) {
		made, err = solver.NewPuzzle(order.rules, order.rating, a.secrets)
		return err
	})
	if err != nil {
		return Opened{}, err
	}
	return update(ctx, a, c, deal)
}

func (t *txn) duePuzzle(mode game.Mode, streak bool) (puzzleOrder, error) {
	member, _ := t.Members().Get(t.caller.Player)
	// At level low, some modes have no hard puzzles.
	rules, err := t.rules(Choice{Mode: mode, Level: game.High}, true)
	if streak {
		return puzzleOrder{rules, firstStreakRating + streakRatingStep*member.Puzzles.Streak, member.Puzzles.Streak + 1}, err
	}
	return puzzleOrder{rules: rules, rating: int(t.puzzleRating(member.Puzzles.Rating).Value) - puzzleEase}, err
}

func (t *txn) openPuzzle(order puzzleOrder, made solver.Puzzle) (Opened, error) {
	record := t.ownBoard(storage.PuzzleBoard, order.rules)
	record.Secret, record.Puzzle = made.Solution, storage.Puzzle{Given: guessesOf(made.Turns), Difficulty: made.Rating, Step: order.step}
	record.Rules.Turns = len(made.Turns) + puzzleAnswers
	if order.step > 0 {
		record.Rules.Turns = len(made.Turns) + 1
	}
	opened, err := t.openPrivate(record)
	t.changeMember(record.Owner, func(m *storage.Member) { m.Puzzles.Board = opened.ID })
	return opened, err
}

func guessesOf(turns []game.Turn) (guesses []game.Code) {
	for _, turn := range turns {
		guesses = append(guesses, turn.Guess)
	}
	return guesses
}

// Explanation is the way from a finished puzzle's clues to its solution.
type Explanation struct {
	Board Board
	Steps []solver.Deduction
}

// Explain reasons a finished puzzle through.
func (a *App) Explain(ctx context.Context, c *Caller, id uint64) (Explanation, error) {
	b, err := a.viewBoard(ctx, c, id, (*txn).playable)
	switch {
	case err != nil:
		return Explanation{}, err
	case b.Kind != PuzzleKind || !b.Over():
		return Explanation{}, NotFinished
	}
	explanation := Explanation{Board: b}
	err = a.InPool(ctx, func() error {
		explanation.Steps, _ = solver.Deduce(b.Rules, b.Turns[:b.Given])
		return nil
	})
	return explanation, err
}
