package coach

import (
	"context"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
)

func handleHintCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if c.Options["kind"] == "" {
		return offerHints(ctx, c, board.Current)
	}
	return giveHint(ctx, c, board.Current, HintKind(c.Options["kind"]))
}

func handleHintsButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return offerHints(ctx, c, c.Button.ID(0))
}

func handleHintButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return giveHint(ctx, c, c.Button.ID(0), HintKind(c.Button.Text(1)))
}

func offerHints(ctx context.Context, c *router.Call, id uint64) (chat.Reply, error) {
	b, err := Hintable(ctx, c.App, c.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(hintOfferScreen(c.Own(), &b))
}

// giveHint is public on a shared board, whose players all pay for it.
func giveHint(ctx context.Context, c *router.Call, id uint64, kind HintKind) (chat.Reply, error) {
	hint, err := TakeHint(ctx, c.App, c.Caller, id, kind)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case hint.Board.Solo():
		return c.ReplyOnBoard(&hint.Board, hintOnKeypadScreen(c.Own(), hint))
	}
	return c.ReplyToBoth(func() chat.Message { return hintOnKeypadScreen(c.Own(), hint) }, sharedHintScreen(c.Shared(), hint))
}
