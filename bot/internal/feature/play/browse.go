package play

import (
	"context"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// Boards is the board that a player's commands act on, and the others that they could turn to.
type Boards struct {
	Current ui.Board
	Others  []ui.Board
}

// ListBoards returns the caller's boards in this channel.
func ListBoards(ctx context.Context, a *core.App, c *core.Caller) (Boards, error) {
	return core.View(ctx, a, c, listBoards)
}

// Switch makes a board the caller's current one in this channel.
func Switch(ctx context.Context, a *core.App, c *core.Caller, id uint64) (Boards, error) {
	return core.Update(ctx, a, c, func(t *core.Tx) (Boards, error) {
		b, err := board.Playable(t, id)
		if err != nil {
			return Boards{}, err
		}
		if b.Game.Over() {
			return Boards{Current: board.ViewOf(t, b)}, nil
		}
		board.MakeCurrent(t, b)
		return listBoards(t)
	})
}

func listBoards(t *core.Tx) (Boards, error) {
	var open []*core.Board
	if b, running := board.ChannelGame(t); running {
		open = append(open, b)
	}
	member, _ := t.Members().Get(t.Caller.Player)
	for _, opened := range slices.Backward(member.OpenBoards) {
		// Contests go on in any channel; practice stays where it began.
		if board.IsShared(t, opened) || board.IsTiedToChannel(t, opened) && opened.Channel != t.Caller.Channel ||
			slices.ContainsFunc(open, func(b *core.Board) bool { return b.ID == opened.Board }) {
			continue
		}
		if b, found := board.LoadIfIntact(t, opened.Board); found && !b.Game.Over() {
			open = append(open, b)
		}
	}
	var boards Boards
	var current *core.Board
	var err error
	if !t.Try(func() { current, err = board.Find(t, board.Current) }) {
		err = storage.ErrDamaged
	}
	if err == nil {
		boards.Current = board.ViewOf(t, current)
	}
	for _, b := range open {
		if b.ID != boards.Current.ID {
			boards.Others = append(boards.Others, board.ViewOf(t, b))
		}
	}
	if len(boards.Others) > 0 {
		return boards, nil
	}
	return boards, err
}
