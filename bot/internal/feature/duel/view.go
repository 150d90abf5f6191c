package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"mastermind/game"
	"mastermind/storage"
)

// Stage is where a duel or an event stands.
type Stage uint8

// The stages.
const (
	Pending   = Stage(storage.Pending) // offered, or scheduled
	Running   = Stage(storage.Running)
	Finished  = Stage(storage.Finished)
	Cancelled = Stage(storage.Cancelled) // or declined
)

// Duel is the view of a duel.
type Duel struct {
	ID       uint64
	Rules    game.Rules
	Boards   int
	Stage    Stage
	Deadline time.Time // to accept, then to play
	Rated    bool
	Sides    [2]DuelSide // the challenger first. The second is blank while an offer is open to anyone
	Offer    uint64      // the public message in which it was accepted, or 0
	Draws    int         // between the two, once it is finished
}

// DuelSide is one player's part in a duel. All but who they are is filled in once it is finished.
type DuelSide struct {
	Player uint64 // 0 once they are erased
	Name   string

	Won, Forfeit bool
	PlayedAll    bool
	Waiting      bool    // it ended while they were away
	Wins         int     // over the other side, with this duel
	Total        int     // adjusted, in hundredths
	Guesses      int     // in all; a board that was not solved counts as it does in Total
	Boards       []Board // those that ended after a guess

	Rating, RatingChange int // 0 if the duel did not rate them
	Provisional          bool
}

func (t *txn) duelView(duel storage.Duel) Duel {
	v := Duel{ID: duel.ID, Rules: game.Rules(duel.Rules), Boards: duel.Boards, Stage: Stage(duel.Stage), Deadline: timeOf(duel.Deadline), Rated: duel.Rated}
	v.Offer, v.Draws = duel.Offer, duel.Draws
	for i, side := range duel.Sides {
		if v.Sides[i] = (DuelSide{Player: side.Player, Name: side.Name}); duel.Stage != storage.Finished {
			continue
		}
		v.Sides[i] = DuelSide{
			Player: side.Player, Name: side.Name, Won: side.Won, Forfeit: side.Forfeit, Waiting: side.Waiting, Wins: side.Wins,
			PlayedAll: len(side.Run.Results) == duel.Boards, Total: total(side.Run, duel.Rules, duel.Boards, false),
			Boards:  slices.DeleteFunc(t.boardsOf(side.Run), func(b Board) bool { return !b.Over() || len(b.Turns) == 0 }),
			Guesses: total(side.Run, duel.Rules, duel.Boards, true) / 100,
			Rating:  side.After, RatingChange: side.After - side.Before, Provisional: side.Provisional,
		}
	}
	return v
}

// changeDuel is update for a use case that answers with its duel.
func (a *App) changeDuel(ctx context.Context, c *Caller, change func(*txn) (storage.Duel, error)) (Duel, error) {
	return update(ctx, a, c, func(t *txn) (Duel, error) {
		duel, err := change(t)
		if err != nil {
			return Duel{}, err
		}
		return t.duelView(duel), nil
	})
}

// DuelResult returns a finished duel to one of its players.
func (a *App) DuelResult(ctx context.Context, c *Caller, id uint64) (Duel, error) {
	return view(ctx, a, c, func(t *txn) (Duel, error) {
		duel, err := t.ownDuel(id)
		if err != nil || duel.Stage != storage.Finished {
			return Duel{}, cmp.Or[error](err, DuelOver)
		}
		return t.duelView(duel), nil
	})
}
