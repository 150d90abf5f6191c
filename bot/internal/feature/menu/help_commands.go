package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
)

func (r *Router) helpFeature() feature {
	return feature{
		commands: []command{{path: "mastermind help", run: r.help}},
		buttons:  map[action.Action]handler{action.Help: r.help, action.Scoring: scoring},
	}
}

// help is about the board whose button was pressed, if there was one and it still runs.
func (r *Router) help(ctx context.Context, c *call) (chat.Reply, error) {
	lobby, err := r.app.Lobby(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.button.Has(0) {
		if b, err := r.app.Board(ctx, c.caller, c.button.ID(0)); err == nil && !b.Over() {
			lobby.Running = &b
		}
	}
	return c.replyInPlace(c.own().Help(lobby))
}

func scoring(_ context.Context, c *call) (chat.Reply, error) {
	return c.replyInPlace(c.own().Scoring())
}
