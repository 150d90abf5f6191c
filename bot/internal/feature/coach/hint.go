package app

import (
	"context"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/game/solver"
)

// HintKind is how much help is wanted.
type HintKind string

// The kinds of hint.
const (
	CountHint HintKind = "count"
	NudgeHint HintKind = "nudge"
	MoveHint  HintKind = "move"
)

// HintExercise refuses a hint on a board whose whole point is to read its clues.
const HintExercise Reason = "hint_exercise"

// HintKinds lists the kinds of hint, from the least help to the most.
func HintKinds() []HintKind { return []HintKind{CountHint, NudgeHint, MoveHint} }

// Hint is help on a board. Only the field of the kind asked for is set.
type Hint struct {
	Kind  HintKind
	Board Board
	Count int
	Nudge Nudge
	Move  game.Code
}

// Hintable returns a board on which the caller may take a hint.
func (a *App) Hintable(ctx context.Context, c *Caller, id uint64) (Board, error) {
	return a.viewBoard(ctx, c, id, (*txn).hintable)
}

func (t *txn) hintable(id uint64) (*board, error) {
	switch b, err := t.playable(id); {
	case err != nil:
		return nil, err
	case b.game.Over():
		return nil, NoGame
	case b.kind.exercise:
		return nil, HintExercise
	case b.kind.ranked:
		return nil, HintRanked
	case !t.controls(b):
		return nil, HintNotStarter
	default:
		return b, checkCoached(b.game.Rules())
	}
}

// Hint searches first and marks the game afterwards, so a hint that is refused costs no points.
func (a *App) Hint(ctx context.Context, c *Caller, id uint64, kind HintKind) (hint Hint, err error) {
	if hint.Board, err = a.Hintable(ctx, c, id); err != nil {
		return hint, err
	}
	if err := a.checkNotARankedSolver(ctx, c, hint.Board.ID); err != nil {
		return Hint{}, err
	}
	if kind == NudgeHint && len(hint.Board.Turns) == 0 { // there is nothing to tell, and so nothing to pay
		return Hint{Kind: kind, Board: hint.Board}, nil
	}
	var steps []solver.Deduction
	err = a.withSolver(ctx, hint.Board.Rules, func(s *solver.Solver) error {
		switch turns := hint.Board.Turns; kind {
		case CountHint:
			hint.Count = s.Remaining(turns)[len(turns)]
		case NudgeHint:
			steps, _ = solver.Deduce(hint.Board.Rules, turns)
		case MoveHint:
			hint.Move = s.Suggest(turns)
		default:
			return BadValue
		}
		return nil
	})
	if err != nil {
		return Hint{}, err
	}
	return update(ctx, a, c, func(t *txn) (Hint, error) {
		b, err := t.hintable(hint.Board.ID)
		if err != nil {
			return Hint{}, err
		}
		if !b.Hinted {
			t.noteHint(b)
			t.save(b)
		}
		if kind == NudgeHint {
			hint.Nudge = b.nextNudge(steps, len(hint.Board.Turns))
			t.save(b)
		}
		hint.Kind, hint.Board.Hinted = kind, true
		return hint, nil
	})
}

// Review is a finished game, judged.
type Review struct {
	Board  Board
	Steps  []solver.Step
	Shares []int // of the narrowing, in percent, by player

	Retry   int  // the first of the caller's guesses that overlooked a clue, from 0; 0 for none
	CanPost bool // the caller may show it to the channel
}

// Review judges a finished game; Current is the latest that the caller played, or that ended in this channel.
func (a *App) Review(ctx context.Context, c *Caller, id uint64) (Review, error) {
	b, err := a.viewBoard(ctx, c, id, (*txn).reviewable)
	if err != nil {
		return Review{}, err
	}
	if err := a.checkNotARankedSolver(ctx, c, b.ID); err != nil {
		return Review{}, err
	}
	review := Review{Board: b, CanPost: c.Server != 0 && !b.ReviewPosted && len(b.Turns) > 0 && (!b.Private || b.Owner == c.Player)}
	err = a.withSolver(ctx, b.Rules, func(s *solver.Solver) error {
		review.Steps = s.Review(b.Turns)
		if b.Won() {
			review.Board.addLuck(s)
		}
		review.Retry = retryTurn(review.Steps, &b, c.Player)
		review.Shares = league.Shares(s.Remaining(b.Turns), b.Guessers, len(b.Players))
		return nil
	})
	return review, err
}

func (t *txn) reviewable(id uint64) (*board, error) {
	if id != Current {
		b, err := t.visible(id)
		switch {
		case err != nil:
		case !b.game.Over():
			return nil, NotFinished
		case b.kind.exercise:
			return nil, NothingToSee
		}
		return b, err
	}
	member, _ := t.Members().Get(t.caller.Player)
	channel, _ := t.Channels().Get(t.caller.Channel)
	var latest *board
	for _, id := range []uint64{member.LastBoard, channel.Board} {
		if b, found := t.soundBoard(id); found && b.game.Over() && (latest == nil || b.Ended > latest.Ended) {
			latest = b
		}
	}
	if latest == nil {
		return nil, NothingToSee
	}
	return latest, nil
}
