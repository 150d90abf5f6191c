package menu

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
	"mastermind/game"
	"mastermind/storage"
)

// Lobby is the state of a channel for one player.
type Lobby struct {
	InServer              bool       // or in a group chat
	Own                   game.Rules // of the player's own next game
	Channel               game.Rules // of the channel's next game
	CanSetChannel         bool       // the player could make their own rules the channel's, and they differ
	BoardLetters          bool
	NoChallenges          bool
	Running               *ui.Board // what the caller's /guess would go to
	SharedWay, PrivateWay ui.Way
}

// GetLobby returns the state of the caller's channel.
func GetLobby(ctx context.Context, a *core.App, c *core.Caller) (Lobby, error) {
	return core.View(ctx, a, c, readLobby)
}

func readLobby(t *core.Tx) (lobby Lobby, err error) {
	t.Try(func() {
		if b, err := board.Find(t, board.Current); err == nil && !b.Game.Over() {
			lobby.Running = new(board.ViewOf(t, b))
		}
	})
	lobby.InServer, lobby.BoardLetters = !t.Caller.Alone(), t.Caller.Profile.BoardLetters
	lobby.SharedWay, lobby.PrivateWay = board.QuickestWay(t, t.Caller.Channel, false), board.QuickestWay(t, t.Caller.Channel, true)
	lobby.NoChallenges = t.Caller.Profile.NoChallenges
	if lobby.Own, err = board.Rules(t, storage.Choice{}, true); err != nil {
		return lobby, err
	}
	lobby.Channel, err = board.Rules(t, storage.Choice{}, !lobby.InServer)
	lobby.CanSetChannel = lobby.Own != lobby.Channel && board.MayStart(t, false) == nil
	return lobby, err
}
