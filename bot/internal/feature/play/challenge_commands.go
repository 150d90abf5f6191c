package play

import (
	"context"
	"errors"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/game"
	"mastermind/storage"
)

func handleChallengeCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return askForCode(ctx, c, c.Choice())
}

func handleChallengeButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return askForCode(ctx, c, c.ButtonChoice())
}

func askForCode(ctx context.Context, c *router.Call, choice storage.Choice) (chat.Reply, error) {
	rules, err := MayChallenge(ctx, c.App, c.Caller, choice)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Modal: challengeModal(c.Own(), rules)}, nil
}

func handleSetChallenge(ctx context.Context, c *router.Call) (chat.Reply, error) {
	in := board.Typed(c.Options[codeInput])
	if c.Button.Has(2) {
		in = board.Exactly(game.Code(c.Button.Text(2)))
	}
	o, err := Challenge(ctx, c.App, c.Caller, c.ButtonChoice(), in)
	if bad, ok := errors.AsType[board.BadGuess](err); ok {
		return router.ReplyRefused(badChallengeScreen(c.Own(), bad))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPublic(challengeSetScreen(c.Shared(), &o.Board))
}
