package board

import (
	"context"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/season"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/game/solver"
	"mastermind/storage"
)

// BadGuess is a *game.GuessError with the board that it was meant for.
type BadGuess struct {
	Board ui.Board  // for a challenge that is yet to begin, only its Look and Rules
	Code  game.Code // if it could be read
	Err   error
}

func (e BadGuess) Error() string { return e.Err.Error() }

func (e BadGuess) Unwrap() error { return e.Err }

// Move is what came of a guess or a stop.
type Move struct {
	ui.Board
	TooLate bool // the game was over, and nothing was counted
	// News is for the channel, where the bot cannot post what the move has decided. It may be nil.
	News func(ui.Renderer) chat.Message
}

// WhichBoard refuses a guess that named no board, and would spend a ranked turn though it may be meant for another.
// The ranked board comes last, and alone if the others are over by now.
type WhichBoard []Reading

// Reading is a guess as one board would take it. Code is "" if it would not.
type Reading struct {
	Board *ui.Board
	Code  game.Code
}

func (WhichBoard) Error() string { return "the guess could be meant for two boards" }

// Guess plays on a board.
func Guess(ctx context.Context, a *core.App, c *core.Caller, id uint64, in Input) (Move, error) {
	return Change(ctx, a, c, id, func(t *core.Tx, b *core.Board) error {
		if id != Current {
			return Play(t, b, in)
		}
		if err := checkMeant(t, b, in); err != nil {
			return err
		}
		touch(t, b)
		return play(t, b, in, true)
	})
}

// Play is the change that a guess makes to a board that the caller named.
func Play(t *core.Tx, b *core.Board, in Input) error {
	touch(t, b)
	return play(t, b, in, false)
}

// SwitchAndGuess plays on a board, and makes it the caller's current one.
func SwitchAndGuess(ctx context.Context, a *core.App, c *core.Caller, id uint64, in Input) (Move, error) {
	return Change(ctx, a, c, id, func(t *core.Tx, b *core.Board) error {
		if b.Kind.Shared && b.Channel != c.Channel {
			return NoGame
		}
		MakeCurrent(t, b)
		return play(t, b, in, false)
	})
}

func play(t *core.Tx, b *core.Board, in Input, namedNoBoard bool) error {
	if err := mayGuess(t, b); err != nil {
		return err
	}
	code, err := in.Read(t, b.Game.Rules())
	if err == nil && b.Kind.BeforeGuess != nil {
		b.Kind.BeforeGuess(t, b, code)
	}
	before := b.Game
	if err == nil {
		b.Game, err = b.Game.Guess(code)
	}
	if err != nil {
		return BadGuess{ViewOf(t, b), code, err}
	}
	if namedNoBoard && b.Kind.CheckAim != nil {
		if err := b.Kind.CheckAim(t, b, code); err != nil {
			return err
		}
	}
	if err := checkCare(t, b, before, code); err != nil {
		return err
	}
	b.Moves = append(b.Moves, storage.Move{Guess: code, By: join(t, b), At: t.Now})
	if b.Kind.AfterGuess != nil {
		b.Kind.AfterGuess(t, b)
	}
	return nil
}

const customLuckWait = 500 * time.Millisecond

// Change changes a running game, and stores it with all that follows from the change.
func Change(ctx context.Context, a *core.App, c *core.Caller, id uint64, change func(*core.Tx, *core.Board) error) (Move, error) {
	move, err := core.Update(ctx, a, c, func(t *core.Tx) (Move, error) {
		b, err := Playable(t, id)
		if err != nil {
			return Move{}, err
		}
		tooLate := b.Game.Over()
		switch {
		case !tooLate:
			if err := change(t, b); err != nil {
				return Move{}, err
			}
		case c.ByChat && c.Server != 0 && core.Within(t, LateGuessWindow, b.Ended): // it lost the race
		case id == Current && !b.Unsettled():
			return Move{}, NoGame
		}
		if !b.Game.Over() {
			Save(t, b)
		} else if err := Settle(t, b); err != nil {
			return Move{}, err
		}
		return Move{ViewOf(t, b), tooLate, t.News}, nil
	})
	if err == nil && move.Custom && move.Won() && move.HasReview {
		// Its solver may have to be made first, which no transaction waits for. If the pool is busy, the ending goes without.
		ctx, cancel := context.WithTimeout(ctx, customLuckWait)
		defer cancel()
		_ = a.WithSolver(ctx, move.Rules, func(s *solver.Solver) error { AddLuck(&move.Board, s); return nil })
	}
	return move, err
}

func mayGuess(t *core.Tx, b *core.Board) error {
	if b.Kind.MayGuess == nil {
		return nil
	}
	return b.Kind.MayGuess(t, b)
}

// join returns the caller's index among a board's players. Their first guess decides whether the game counts for them.
func join(t *core.Tx, b *core.Board) int {
	c := t.Caller
	if i := b.PlayerIndex(c.Player); i >= 0 {
		b.Players[i].Name = c.Name
		return i
	}
	season.Share(t, b)
	player := storage.Player{ID: c.Player, Name: c.Name}
	core.AddMember(t, c.Person(), func(m *storage.Member) {
		if c.Server != 0 && b.Kind.Seasonal && !b.Custom() && !b.Hinted && !t.SettingsDamaged {
			season.Enter(t, b, m, &player)
		}
	})
	if b.Owner != c.Player {
		t.Plays(c.Player).Put(b.ID, struct{}{})
	}
	b.Players = append(b.Players, player)
	return len(b.Players) - 1
}
