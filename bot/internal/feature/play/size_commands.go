package play

import (
	"context"
	"errors"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/game"
)

// buttonSize follows a button's mode and level. Without arguments, it is the usual size.
func buttonSize(c *router.Call) Size {
	if !c.Button.Has(2) {
		return Size{}
	}
	return Size{Length: c.Button.Number(2), Symbols: c.Button.Number(3), Repeats: new(c.Button.Flag(4)), Hard: c.Button.Flag(5)}
}

func handleSizing(ctx context.Context, c *router.Call) (chat.Reply, error) {
	sizing, err := PreviewSize(ctx, c.App, c.Caller, c.ButtonChoice(), buttonSize(c))
	if fault, badSize := errors.AsType[*game.SizeError](err); badSize {
		err = router.WordedRefusal(badSizeText(c.Own(), fault))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(sizingScreen(c.Own(), sizing))
}

func handleStartSized(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return start(ctx, c, Wanted{Choice: c.ButtonChoice(), Size: buttonSize(c), Private: c.Button.Flag(6)})
}
