package duel

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// progress is where a duel stands for the player of one of its boards.
type progress struct {
	Stage      storage.Stage
	Won, Lost  bool
	OtherLeft  int // the boards that the opponent has yet to finish
	OtherMoves int // on the one that they have open. A finished one's would be the score to beat
}

func kind() *core.Kind {
	return &core.Kind{
		Name: "duel", Leaderboard: storage.DuelRanking, Ranked: true, Scored: true, Ended: boardEnded, Describe: describe,
		Deadline: func(t *core.Tx, b *core.Board) (storage.Instant, storage.Cut) {
			if duel, _ := t.Duels().Get(b.Contest); duel.Stage == storage.Running {
				return duel.Deadline, storage.TimedOut
			}
			return 0, storage.Displaced
		},
		ToBeat: func(t *core.Tx, b *core.Board) bool {
			duel, _ := t.Duels().Get(b.Contest)
			return duel.Stage == storage.Running && b.Owner != t.Caller.Player && sideOf(&duel, t.Caller.Player) != nil
		},
	}
}

func describe(t *core.Tx, b *core.Board, v *ui.Board) {
	duel, _ := t.Duels().Get(b.Contest)
	v.Contest.Until, v.Contest.Rounds = core.TimeOf(duel.Deadline), duel.Boards
	v.Contest.HasNext = b.Round < duel.Boards && b.Cut == 0 && duel.Stage == storage.Running
	var p progress
	if side := sideOf(&duel, b.Owner); side != nil {
		other := otherSide(&duel, b.Owner)
		v.Contest.Name, p = other.Name, progress{duel.Stage, side.Won, other.Won, duel.Boards - len(other.Run.Results), 0}
		if other.Run.Open != 0 {
			t.Try(func() { // damage to their board must not cost this one
				open, _ := t.Boards().Get(other.Run.Open)
				p.OtherMoves = len(open.Moves)
			})
		}
	}
	v.Look = look(p)
}

func boardEnded(t *core.Tx, b *core.Board) error {
	duel, _ := t.Duels().Get(b.Contest)
	side := sideOf(&duel, b.Owner)
	if side == nil || duel.Stage != storage.Running {
		return nil
	}
	side.Run = storage.Run{Results: append(side.Run.Results, b.Result())}
	side.Forfeit = b.Cut != 0
	t.Duels().Put(duel.ID, duel)
	done := len(duel.Sides[0].Run.Results)+len(duel.Sides[1].Run.Results) == 2*duel.Boards
	// Past the deadline both may have forfeited, which is for expire to find.
	if t.Now < duel.Deadline && (done || side.Forfeit) {
		return finish(t, duel)
	}
	return nil
}

// Play opens the caller's board in a duel.
func Play(ctx context.Context, a *core.App, c *core.Caller, id uint64) (ui.Opened, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (ui.Opened, error) {
		duel, err := ownDuel(t, id)
		if err != nil {
			return ui.Opened{}, err
		}
		side := sideOf(&duel, c.Player)
		switch {
		case duel.Stage != storage.Running || t.Now >= duel.Deadline:
			return ui.Opened{}, Over
		case len(side.Run.Results) == duel.Boards:
			return ui.Opened{}, core.Refusal{Reason: Played, Until: duel.Deadline.Time()}
		}
		opened, err := board.ContinueRun(t, &side.Run, storage.DuelBoard, id, duel.Rules)
		t.Duels().Put(id, duel)
		return opened, err
	})
}
