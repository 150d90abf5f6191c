package app

import (
	"context"
	"time"

	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// BadGuess is a *game.GuessError with the board that it was meant for.
type BadGuess struct {
	Board Board     // for a challenge that is yet to begin, only its Kind and Rules
	Code  game.Code // if it could be read
	Err   error
}

func (e BadGuess) Error() string { return e.Err.Error() }
func (e BadGuess) Unwrap() error { return e.Err }

// Move is what came of a guess or a stop.
type Move struct {
	Board
	TooLate bool  // the game was over, and nothing was counted
	Result  *Duel // of a duel that the move ended, where the bot cannot post it
}

// WhichBoard refuses a guess that named no board, and would spend a ranked turn though it may be meant for the channel's game.
type WhichBoard struct {
	Ranked  Board
	Channel *Board // nil if that game is over by now
}

func (WhichBoard) Error() string { return "the guess could be meant for two boards" }

// Guess plays on a board.
func (a *App) Guess(ctx context.Context, c *Caller, id uint64, read CodeReader) (Move, error) {
	return a.move(ctx, c, id, func(t *txn, b *board) error {
		if id != Current {
			t.touch(b)
		} else if err := t.checkMeant(b); err != nil {
			return err
		}
		return t.guess(b, read, id == Current)
	})
}

// SwitchAndGuess plays on a board, and makes it the caller's current one.
func (a *App) SwitchAndGuess(ctx context.Context, c *Caller, id uint64, read CodeReader) (Move, error) {
	return a.move(ctx, c, id, func(t *txn, b *board) error {
		if b.kind.shared && b.Channel != c.Channel {
			return NoGame
		}
		t.makeCurrent(b)
		return t.guess(b, read, false)
	})
}

func (t *txn) guess(b *board, read CodeReader, namedNoBoard bool) error {
	if err := t.mayGuess(b); err != nil {
		return err
	}
	code, err := read(b.game.Rules())
	if err == nil && b.kind.beforeGuess != nil {
		b.kind.beforeGuess(t, b, code)
	}
	if err == nil {
		b.game, err = b.game.Guess(code)
	}
	if err != nil {
		return BadGuess{t.boardView(b), code, err}
	}
	if namedNoBoard && b.kind.checkAim != nil {
		if err := b.kind.checkAim(t, b, code); err != nil {
			return err
		}
	}
	b.Moves = append(b.Moves, storage.Move{Guess: code, By: t.join(b), At: t.now})
	if b.kind.afterGuess != nil {
		b.kind.afterGuess(t, b)
	}
	return nil
}

// ConfirmStop refuses to give up a ranked board that the request did not name. It holds the caller's boards, to ask about.
type ConfirmStop struct{ OpenBoards }

func (ConfirmStop) Error() string { return "giving up a ranked board must be confirmed" }

// Stop gives a board up.
func (a *App) Stop(ctx context.Context, c *Caller, id uint64) (Move, error) {
	return a.move(ctx, c, id, func(t *txn, b *board) (err error) {
		cause := storage.GivenUp
		if b.kind.stop != nil {
			cause, err = b.kind.stop(t, b)
		}
		if err == nil && id == Current && b.kind.ranked {
			open, _ := t.openBoards()
			return ConfirmStop{open}
		}
		b.cut(cause)
		return err
	})
}

func (t *txn) mayStopShared(b *board) error {
	if free := b.lastActive().Add(IdleStop); !t.controls(b) && t.within(IdleStop, b.lastActive()) {
		return Refusal{Reason: NotStarter, Until: free.Time()}
	}
	return nil
}

const customLuckWait = 500 * time.Millisecond

// move changes a running game, and stores it with all that follows from the change.
func (a *App) move(ctx context.Context, c *Caller, id uint64, change func(*txn, *board) error) (Move, error) {
	move, err := update(ctx, a, c, func(t *txn) (Move, error) {
		b, err := t.playable(id)
		if err != nil {
			return Move{}, err
		}
		tooLate := b.game.Over()
		switch {
		case !tooLate:
			if err := change(t, b); err != nil {
				return Move{}, err
			}
		case id == Current && !b.unsettled():
			return Move{}, NoGame
		}
		if !b.game.Over() {
			t.save(b)
		} else if err := t.settle(b); err != nil {
			return Move{}, err
		}
		return Move{t.boardView(b), tooLate, t.unpostedResult()}, nil
	})
	if err == nil && move.Custom && move.Won() && move.HasReview {
		// Its solver may have to be made first, which no transaction waits for. If the pool is busy, the ending goes without.
		ctx, cancel := context.WithTimeout(ctx, customLuckWait)
		defer cancel()
		_ = a.withSolver(ctx, move.Rules, func(s *solver.Solver) error { move.addLuck(s); return nil })
	}
	return move, err
}

func (t *txn) mayGuess(b *board) error {
	if b.kind.mayGuess == nil {
		return nil
	}
	return b.kind.mayGuess(t, b)
}

// join returns the caller's index among a board's players. Their first guess decides whether the game counts for them.
func (t *txn) join(b *board) int {
	c := t.caller
	if i := b.playerIndex(c.Player); i >= 0 {
		b.Players[i].Name = c.Name
		return i
	}
	t.stepIn(b)
	player := storage.Player{ID: c.Player, Name: c.Name}
	t.addMember(c.person(), func(m *storage.Member) {
		if c.Server != 0 && b.kind.seasonal && !b.custom() && !b.Hinted && !t.damaged {
			t.enterSeason(b, m, &player)
		}
	})
	if b.Owner != c.Player {
		t.Plays(c.Player).Put(b.ID, struct{}{})
	}
	b.Players = append(b.Players, player)
	return len(b.Players) - 1
}
