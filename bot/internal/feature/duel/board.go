package app

import (
	"context"

	"mastermind/storage"
)

// DuelKind is one player's board in a duel.
const DuelKind Kind = "duel"

// DuelProgress is where a duel stands for the player of one of its boards.
type DuelProgress struct {
	Stage     Stage
	Won, Lost bool
	OtherLeft int // the boards that the opponent has yet to finish
}

func duelKind() *kind {
	return &kind{
		stored: storage.DuelBoard, name: DuelKind, ranked: true, scored: true,
		deadline: func(t *txn, b *board) (storage.Instant, storage.Cut) {
			if duel, _ := t.Duels().Get(b.Contest); duel.Stage == storage.Running {
				return duel.Deadline, storage.TimedOut
			}
			return 0, storage.Displaced
		},
		ended: (*txn).duelBoardEnded,
		describe: func(t *txn, b *board, v *Board) {
			duel, _ := t.Duels().Get(b.Contest)
			v.Contest.Until, v.Contest.Rounds = timeOf(duel.Deadline), duel.Boards
			v.Contest.HasNext = b.Round < duel.Boards && b.Cut == 0 && duel.Stage == storage.Running
			if side := sideOf(&duel, b.Owner); side != nil {
				other := otherSide(&duel, b.Owner)
				v.Contest.Name = other.Name
				v.Duel = DuelProgress{Stage(duel.Stage), side.Won, other.Won, duel.Boards - len(other.Run.Results)}
			}
		},
	}
}

func (t *txn) duelBoardEnded(b *board) error {
	duel, _ := t.Duels().Get(b.Contest)
	side := sideOf(&duel, b.Owner)
	if side == nil || duel.Stage != storage.Running {
		return nil
	}
	side.Run = storage.Run{Results: append(side.Run.Results, b.result())}
	side.Forfeit = b.Cut != 0
	t.Duels().Put(duel.ID, duel)
	done := len(duel.Sides[0].Run.Results)+len(duel.Sides[1].Run.Results) == 2*duel.Boards
	// Past the deadline both may have forfeited, which is for onDuelTimer to find.
	if t.now < duel.Deadline && (done || side.Forfeit) {
		return t.finishDuel(duel)
	}
	return nil
}

// PlayDuel opens the caller's board in a duel.
func (a *App) PlayDuel(ctx context.Context, c *Caller, id uint64) (Opened, error) {
	return update(ctx, a, c, func(t *txn) (Opened, error) {
		duel, err := t.ownDuel(id)
		if err != nil {
			return Opened{}, err
		}
		side := sideOf(&duel, c.Player)
		switch {
		case duel.Stage != storage.Running || t.now >= duel.Deadline:
			return Opened{}, DuelOver
		case len(side.Run.Results) == duel.Boards:
			return Opened{}, Refusal{Reason: DuelPlayed, Until: duel.Deadline.Time()}
		}
		opened, err := t.continueRun(&side.Run, storage.DuelBoard, id, duel.Rules)
		t.Duels().Put(id, duel)
		return opened, err
	})
}
