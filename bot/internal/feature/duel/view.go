package duel

import (
	"slices"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// Duel is the view of a duel.
type Duel struct {
	ID           uint64
	Rules        game.Rules
	Boards       int
	Stage        storage.Stage
	Deadline     time.Time // to accept, then to play
	Rated        bool
	Sides        [2]Side // the challenger first. The second is blank while an offer is open to anyone
	OfferMessage uint64  // the public message in which it was accepted, or 0
	Draws        int     // between the two, once it is finished
	Deciding     *Deciding
}

// Side is one player's part in a duel. All but who they are is filled in once it is finished.
type Side struct {
	Player uint64 // 0 once they are erased
	Name   string

	Won, Forfeit bool
	PlayedAll    bool
	Waiting      bool       // it ended while they were away
	Wins         int        // over the other side, with this duel
	Total        int        // adjusted, in hundredths
	Guesses      int        // in all; a board that was not solved counts as it does in Total
	Boards       []ui.Board // those that ended after a guess

	Rating, RatingChange int // 0 if the duel did not rate them
	Provisional          bool
}

func viewOf(t *core.Tx, duel storage.Duel) Duel {
	v := Duel{ID: duel.ID, Rules: game.Rules(duel.Rules), Boards: duel.Boards, Stage: duel.Stage, Deadline: core.TimeOf(duel.Deadline), Rated: duel.Rated}
	v.OfferMessage, v.Draws = duel.OfferMessage, duel.Draws
	for i, side := range duel.Sides {
		if v.Sides[i] = (Side{Player: side.Player, Name: side.Name}); duel.Stage != storage.Finished {
			continue
		}
		v.Sides[i] = Side{
			Player: side.Player, Name: side.Name, Won: side.Won, Forfeit: side.Forfeit, Waiting: side.Waiting, Wins: side.Wins,
			PlayedAll: len(side.Run.Results) == duel.Boards, Total: board.Total(side.Run, duel.Rules, duel.Boards, false),
			Boards:  slices.DeleteFunc(board.ViewRun(t, side.Run), func(b ui.Board) bool { return !b.Over() || len(b.Turns) == 0 }),
			Guesses: board.Total(side.Run, duel.Rules, duel.Boards, true) / 100,
			Rating:  side.After, RatingChange: side.After - side.Before, Provisional: side.Provisional,
		}
	}
	v.Deciding = decidingGuess(t, v)
	return v
}
