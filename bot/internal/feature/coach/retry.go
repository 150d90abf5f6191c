package coach

import (
	"context"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// maxRetryClues keeps a position short enough to read.
const maxRetryClues = 12

func retryKind() *core.Kind {
	return &core.Kind{
		Name: "retry", Exercise: true, OneChannel: true, Deadline: board.ExpireWhenIdle,
		Describe: func(_ *core.Tx, b *core.Board, v *ui.Board) {
			if v.Look = retryLook(""); b.Game.Over() {
				v.Look = retryLook(b.Puzzle.Original)
			}
		},
		// Its rules are hard, which refuses a code that does not fit. One that fits gives the same clues as the secret, and takes its place.
		BeforeGuess: func(_ *core.Tx, b *core.Board, code game.Code) {
			record := b.Board
			record.Secret = code
			if g, err := core.Replay(record); err == nil && slices.Equal(g.Turns(), b.Game.Turns()) {
				b.Secret, b.Game = code, g
			}
		},
	}
}

// retryTurn returns the first of a player's guesses that overlooked a clue, or 0.
func retryTurn(steps []solver.Step, b *ui.Board, player uint64) int {
	for turn, step := range steps[:min(len(steps), maxRetryClues+1)] {
		if step.Overlooked > 0 && b.Guesser(turn).ID == player && !slices.Contains(b.Aided, turn) {
			return turn
		}
	}
	return 0
}

// Retry opens the position before one of a finished game's turns, counted from 0. It takes the place of any other that the caller has open.
func Retry(ctx context.Context, a *core.App, c *core.Caller, id uint64, turn int) (ui.Opened, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		played, err := reviewable(t, id)
		if err != nil {
			return ui.Opened{}, err
		}
		if turn < 1 || turn > maxRetryClues || turn >= played.Game.Played() {
			return ui.Opened{}, core.Outdated
		}
		if err := board.MayStart(t, true); err != nil {
			return ui.Opened{}, err
		}
		if open, found := board.OpenOfKind(t, storage.RetryBoard); found {
			dropOpenBoard(t, open)
		}
		record := board.NewRecord(t, storage.RetryBoard, played.Game.Rules())
		record.Secret, record.Puzzle.Given = played.Secret, board.GuessesOf(played.Game.Turns()[:turn])
		record.Puzzle.Original, record.Rules.Hard, record.Rules.Turns = played.Secret, true, game.MaxTurns // no wrong code takes a turn
		return board.OpenPrivate(t, record)
	})
}

func dropOpenBoard(t *core.Tx, b *core.Board) {
	board.Drop(t, b.Board)
	core.ChangeMember(t, b.Owner, func(m *storage.Member) {
		m.OpenBoards = slices.DeleteFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return s.Board == b.ID })
	})
}
