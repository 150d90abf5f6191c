package app

import (
	"context"
	"slices"

	"mastermind/game"
	"mastermind/storage"
)

// BadGuess is a *game.GuessError with the board that it was meant for.
type BadGuess struct {
	Kind  storage.BoardKind
	Rules game.Rules
	Err   error
}

func (e BadGuess) Error() string { return e.Err.Error() }
func (e BadGuess) Unwrap() error { return e.Err }

// Move is what came of a guess or a stop.
type Move struct {
	Board
	TooLate bool // the game was over, and nothing was counted
}

// Guess plays on a board; 0 is the one that the caller is playing here.
func (a *App) Guess(ctx context.Context, c *Caller, id uint64, read Reader) (Move, error) {
	return a.move(ctx, c, id, func(t *txn, b *Board) error {
		if err := t.mayGuess(b); err != nil {
			return err
		}
		code, err := read(b.Game.Rules())
		if err == nil {
			b.Game, err = b.Game.Guess(code)
		}
		if err != nil {
			return BadGuess{b.Kind, b.Game.Rules(), err}
		}
		if id == 0 && t.answersLastRound(b, code) {
			return RoundOver
		}
		b.Moves = append(b.Moves, storage.Move{Guess: code, By: t.join(b), At: t.now})
		return nil
	})
}

// Stop gives a board up; 0 is the one that the caller is playing here.
func (a *App) Stop(ctx context.Context, c *Caller, id uint64) (Move, error) {
	return a.move(ctx, c, id, func(t *txn, b *Board) error {
		free := b.lastActive().Add(IdleStop)
		switch {
		case t.inCharge(b):
		case b.Kind == storage.TogetherBoard:
			return NotModerator
		case t.now < free:
			return Refusal{Reason: NotStarter, Until: free}
		}
		// Or starting and stopping games would be a way to spoil a rival's day.
		if b.Kind == storage.ChannelBoard && len(b.Players) > 0 && b.playerIndex(c.Player) < 0 && t.now < free {
			b.cut(storage.Interrupted)
		} else {
			b.cut(storage.GivenUp)
		}
		return nil
	})
}

// move changes a running game, and stores it with all that follows from the change.
func (a *App) move(ctx context.Context, c *Caller, id uint64, change func(*txn, *Board) error) (Move, error) {
	return update(ctx, a, c, func(t *txn) (Move, error) {
		b, err := t.playable(id)
		if err != nil {
			return Move{}, err
		}
		tooLate := b.Game.Over()
		switch {
		case !tooLate:
			if err := change(t, b); err != nil {
				return Move{}, err
			}
		case id == 0 && !b.lapsed():
			return Move{}, NoGame
		}
		if !b.Game.Over() {
			t.save(b)
		} else if err := t.settle(b); err != nil {
			return Move{}, err
		}
		return Move{t.show(b), tooLate}, nil
	})
}

func (t *txn) mayGuess(b *Board) error {
	switch b.Kind {
	case storage.ChallengeBoard:
		if b.Owner == t.caller.Player {
			return MakerGuesses
		}
	case storage.EventBoard:
		if t.barred(b) {
			return Disqualified
		}
	case storage.TogetherBoard:
		return t.mayGuessTogether(b)
	}
	if b.Private() {
		return nil
	}
	conduct := t.conduct()
	if conduct.Access == storage.NoAccess {
		return GamesOff
	}
	return t.keepsPace(b, conduct)
}

// keepsPace applies a cooldown, and the rule against two guesses in a row.
func (t *txn) keepsPace(b *Board, conduct storage.Conduct) error {
	player := b.playerIndex(t.caller.Player)
	for i, move := range slices.Backward(b.Moves) {
		if move.By != player {
			continue
		}
		// The rule gives way in the end, or a player left alone could never finish.
		if free := move.At.Add(IdleStop); conduct.Alternate && i == len(b.Moves)-1 && t.now < free {
			return Refusal{Reason: TwiceInARow, Until: free}
		}
		if free := move.At.Add(conduct.Cooldown); conduct.Cooldown > 0 && t.now < free {
			return Refusal{Reason: CoolingDown, Until: free}
		}
		break
	}
	return nil
}

// join returns the caller's index among a board's players. Their first guess decides whether the game counts for them.
func (t *txn) join(b *Board) int {
	c := t.caller
	if i := b.playerIndex(c.Player); i >= 0 {
		b.Players[i].Name = c.Name
		return i
	}
	player := storage.Player{ID: c.Player, Name: c.Name}
	t.enrol(c.person(), func(m *storage.Member) {
		if c.Server != 0 && b.Ordinary() && !b.Hinted && !t.damaged {
			player.Season = t.claimCountedGame(m)
		}
	})
	if b.Owner != c.Player {
		t.Plays(c.Player).Put(b.ID, struct{}{})
	}
	b.Players = append(b.Players, player)
	return len(b.Players) - 1
}
