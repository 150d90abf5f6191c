package app

import (
	"context"

	"mastermind/game"
)

// Lobby is the state of a channel for one player.
type Lobby struct {
	InServer      bool       // or in a group chat
	Own           game.Rules // of the player's own next game
	Channel       game.Rules // of the channel's next game
	CanSetChannel bool       // the player could make their own rules the channel's, and they differ
	BoardLetters  bool
	NoChallenges  bool
	Running       *Board // what the caller's /guess would go to
}

// Lobby returns the state of the caller's channel.
func (a *App) Lobby(ctx context.Context, c *Caller) (Lobby, error) {
	return view(ctx, a, c, (*txn).lobby)
}

func (t *txn) lobby() (lobby Lobby, err error) {
	t.Try(func() {
		if b, err := t.find(Current); err == nil && !b.game.Over() {
			lobby.Running = new(t.boardView(b))
		}
	})
	lobby.InServer, lobby.BoardLetters = t.caller.Server != 0, t.caller.Profile.BoardLetters
	lobby.NoChallenges = t.caller.Profile.NoChallenges
	if lobby.Own, err = t.rules(Choice{}, true); err != nil {
		return lobby, err
	}
	lobby.Channel, err = t.rules(Choice{}, !lobby.InServer)
	lobby.CanSetChannel = lobby.Own != lobby.Channel && t.mayStart(false) == nil
	return lobby, err
}
