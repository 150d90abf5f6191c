package play

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// ConfirmStop refuses to give up a ranked board that the request did not name. It holds the caller's boards, to ask about.
type ConfirmStop struct{ Boards }

func (ConfirmStop) Error() string { return "giving up a ranked board must be confirmed" }

// Stop gives a board up.
func Stop(ctx context.Context, a *core.App, c *core.Caller, id uint64) (board.Move, error) {
	return board.Change(ctx, a, c, id, func(t *core.Tx, b *core.Board) (err error) {
		cause := storage.GivenUp
		if b.Kind.Stop != nil {
			cause, err = b.Kind.Stop(t, b)
		}
		if err == nil && id == board.Current && b.Kind.Ranked {
			open, _ := listBoards(t)
			return ConfirmStop{open}
		}
		b.CutShort(cause)
		return err
	})
}

func mayStopShared(t *core.Tx, b *core.Board) error {
	if free := b.LastActive().Add(board.IdleStop); !board.MayControl(t, b) && core.Within(t, board.IdleStop, b.LastActive()) {
		return core.Refusal{Reason: NotStarter, Until: free.Time()}
	}
	return nil
}
