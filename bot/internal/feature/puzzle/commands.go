package puzzle

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

func handleCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return c.ReplyOpened(Open(ctx, c.App, c.Caller, c.Choice().Mode, c.Options["streak"] == "true"))
}

// handleNext takes the last puzzle's place, since a sitting can have dozens.
func handleNext(ctx context.Context, c *router.Call) (chat.Reply, error) {
	o, err := Open(ctx, c.App, c.Caller, game.Mode(c.Button.Text(0)), c.Button.Flag(1))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(ui.OpenedMessage(c.Own(), &o))
}

func handleExplain(ctx context.Context, c *router.Call) (chat.Reply, error) {
	explanation, err := Explain(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(explanationScreen(c.Own(), explanation, c.Button.Number(1)))
}

func handleShare(ctx context.Context, c *router.Call) (chat.Reply, error) {
	puzzle, err := Share(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPublic(sharedScreen(c.Shared(), puzzle))
}
