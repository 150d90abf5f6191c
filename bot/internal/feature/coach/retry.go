package app

import (
	"context"
	"slices"

	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// RetryKind is a position from one of a player's own games, where they overlooked a clue. Any code that fits its clues wins.
const RetryKind Kind = "retry"

// maxRetryClues keeps a position short enough to read.
const maxRetryClues = 12

func retryKind() *kind {
	return &kind{
		stored: storage.RetryBoard, name: RetryKind, exercise: true, oneChannel: true, deadline: expireWhenIdle,
		// Its rules are hard, which refuses a code that does not fit. One that fits gives the same clues as the secret, and takes its place.
		beforeGuess: func(_ *txn, b *board, code game.Code) {
			record := b.Board
			record.Secret = code
			if g, err := replay(record); err == nil && slices.Equal(g.Turns(), b.game.Turns()) {
				b.Secret, b.game = code, g
			}
		},
	}
}

// retryTurn returns the first of a player's guesses that overlooked a clue, or 0.
func retryTurn(steps []solver.Step, b *Board, player uint64) int {
	for turn, step := range steps[:min(len(steps), maxRetryClues+1)] {
		if step.Overlooked > 0 && b.Guesser(turn).ID == player {
			return turn
		}
	}
	return 0
}

// Retry opens the position before one of a finished game's turns, counted from 0. It takes the place of any other that the caller has open.
func (a *App) Retry(ctx context.Context, c *Caller, id uint64, turn int) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		played, err := t.reviewable(id)
		if err != nil {
			return Opened{}, err
		}
		if turn < 1 || turn > maxRetryClues || turn >= played.game.Played() {
			return Opened{}, Outdated
		}
		if err := t.mayStart(true); err != nil {
			return Opened{}, err
		}
		if open, found := t.openOfKind(storage.RetryBoard); found {
			t.dropOpenBoard(open)
		}
		record := t.ownBoard(storage.RetryBoard, played.game.Rules())
		record.Secret, record.Puzzle.Given = played.Secret, guessesOf(played.game.Turns()[:turn])
		record.Rules.Hard, record.Rules.Turns = true, turn+1
		return t.openPrivate(record)
	})
}

// openOfKind returns the caller's unfinished board of a kind that they have one of at most.
func (t *txn) openOfKind(kind storage.BoardKind) (*board, bool) {
	member, _ := t.Members().Get(t.caller.Player)
	for _, seat := range member.OpenBoards {
		if seat.Kind != kind {
			continue
		}
		if b, found := t.soundBoard(seat.Board); found && !b.game.Over() {
			return b, true
		}
	}
	return nil, false
}

func (t *txn) dropOpenBoard(b *board) {
	t.dropBoard(b.Board)
	t.changeMember(b.Owner, func(m *storage.Member) {
		m.OpenBoards = slices.DeleteFunc(m.OpenBoards, func(s storage.OpenBoard) bool { return s.Board == b.ID })
	})
}
