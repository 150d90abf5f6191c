package menu

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
)

// handleHelp is about the board whose button was pressed, if there was one and it still runs.
func handleHelp(ctx context.Context, c *router.Call) (chat.Reply, error) {
	lobby, err := GetLobby(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Button.Has(0) {
		if b, err := board.Get(ctx, c.App, c.Caller, c.Button.ID(0)); err == nil && !b.Over() {
			lobby.Running = &b
		}
	}
	return c.ReplyInPlace(helpScreen(c.Own(), lobby))
}

func handleScoring(_ context.Context, c *router.Call) (chat.Reply, error) {
	return c.ReplyInPlace(scoringScreen(c.Own()))
}
