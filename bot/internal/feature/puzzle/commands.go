package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func (r *Router) puzzleFeature() feature {
	return feature{
		commands: []command{{path: "puzzle", run: r.puzzleCommand, options: []option{
			modeOption(), {name: "streak", about: "streak", kind: chat.BooleanOption},
		}}},
		buttons: map[action.Action]handler{action.Puzzle: r.puzzleButton, action.Explain: r.explainPuzzle, action.Retry: r.retry},
	}
}

func (r *Router) puzzleCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return c.opened(r.app.Puzzle(ctx, c.caller, c.choice().Mode, c.Options["streak"] == "true"))
}

// puzzleButton takes the last puzzle's place, since a sitting can have dozens.
func (r *Router) puzzleButton(ctx context.Context, c *call) (chat.Reply, error) {
	o, err := r.app.Puzzle(ctx, c.caller, game.Mode(c.button.Text(0)), c.button.Flag(1))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Opened(&o))
}

func (r *Router) explainPuzzle(ctx context.Context, c *call) (chat.Reply, error) {
	explanation, err := r.app.Explain(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Explanation(explanation, c.button.Number(1)))
}

func (r *Router) retry(ctx context.Context, c *call) (chat.Reply, error) {
	return c.opened(r.app.Retry(ctx, c.caller, c.button.ID(0), c.button.Number(1)))
}
