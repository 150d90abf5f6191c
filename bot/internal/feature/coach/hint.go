package coach

import (
	"context"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/season"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/deduce"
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

// The reasons for which a hint is refused.
const (
	HintRanked     core.Reason = "hint_ranked"
	HintNotStarter core.Reason = "hint_not_starter"
	HintExercise   core.Reason = "hint_exercise" // the whole point of the board is to read its clues
)

// HintKinds lists the kinds of hint, from the least help to the most.
func HintKinds() []HintKind { return []HintKind{CountHint, NudgeHint, MoveHint} }

// Hint is help on a board. Only the field of the kind asked for is set.
type Hint struct {
	Kind  HintKind
	Board ui.Board
	Count int
	Nudge Nudge
	Move  game.Code
}

// Hintable returns a board on which the caller may take a hint.
func Hintable(ctx context.Context, a *core.App, c *core.Caller, id uint64) (ui.Board, error) {
	return board.ViewWith(ctx, a, c, id, hintable)
}

func hintable(t *core.Tx, id uint64) (*core.Board, error) {
	switch b, err := board.Playable(t, id); {
	case err != nil:
		return nil, err
	case b.Game.Over():
		return nil, board.NoGame
	case b.Kind.Exercise:
		return nil, HintExercise
	case b.Kind.Ranked:
		return nil, HintRanked
	case !board.MayControl(t, b):
		return nil, HintNotStarter
	default:
		return b, core.CheckCoached(b.Game.Rules())
	}
}

// TakeHint searches first and marks the game afterwards, so a hint that is refused costs no points.
func TakeHint(ctx context.Context, a *core.App, c *core.Caller, id uint64, kind HintKind) (hint Hint, err error) {
	if hint.Board, err = Hintable(ctx, a, c, id); err != nil {
		return hint, err
	}
	if err := checkNotARankedSolver(ctx, a, c, hint.Board.ID); err != nil {
		return Hint{}, err
	}
	var steps []deduce.Deduction
	err = a.WithSolver(ctx, hint.Board.Rules, func(s *solver.Solver) error {
		switch turns := hint.Board.Turns; kind {
		case CountHint:
			hint.Count = s.Remaining(turns)[len(turns)]
		case NudgeHint:
			steps = deduce.SimpleSteps(hint.Board.Rules, turns)
		case MoveHint:
			hint.Move = s.Suggest(turns)
		default:
			return core.BadValue
		}
		return nil
	})
	if err != nil {
		return Hint{}, err
	}
	return core.Update(ctx, a, c, func(t *core.Tx) (Hint, error) {
		b, err := hintable(t, hint.Board.ID)
		if err != nil {
			return Hint{}, err
		}
		hint.Kind = kind
		if kind == NudgeHint {
			if hint.Nudge = nextNudge(b, &hint.Board, steps); hint.Nudge == (Nudge{}) {
				return hint, nil // there is nothing to tell, and so nothing to pay
			}
		}
		if !b.Hinted {
			season.NoteHint(t, b)
		}
		if kind != CountHint && !slices.Contains(b.Aided, len(b.Moves)) { // a count leaves the choice of a guess to the player
			b.Aided = append(b.Aided, len(b.Moves))
		}
		if kind == MoveHint { // the latest counts, since a guess may have come during an earlier one's search
			b.Suggested = append(b.Suggested, make([]game.Code, len(b.Moves)+1-len(b.Suggested))...)
			b.Suggested[len(b.Moves)] = hint.Move
		}
		board.Save(t, b)
		hint.Board.Hinted, hint.Board.Aided = true, b.Aided
		return hint, nil
	})
}
