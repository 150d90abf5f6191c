package play

import (
	"context"
	"errors"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/game"
)

func handleStartCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	size := Size{Length: c.Integer("length", 0), Symbols: c.Integer("symbols", 0), Repeats: c.Flag("repeats"), Hard: c.Options["hard"] == "true"}
	return start(ctx, c, Wanted{Choice: c.Choice(), Size: size, Private: c.Options["private"] == "true"})
}

func handleStartButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	wanted := Wanted{Choice: c.ButtonChoice(), Private: c.Button.Flag(2)}
	if c.Button.Text(3) != "" {
		wanted.Chosen = time.UnixMilli(int64(c.Button.ID(3)))
	}
	return start(ctx, c, wanted)
}

func start(ctx context.Context, c *router.Call, wanted Wanted) (chat.Reply, error) {
	o, err := Start(ctx, c.App, c.Caller, wanted)
	return replyStarted(c, o, err)
}

// replyStarted answers a request for a new game.
func replyStarted(c *router.Call, o ui.Opened, err error) (chat.Reply, error) {
	switch fault, badSize := errors.AsType[*game.SizeError](err); {
	case badSize:
		return chat.Reply{}, router.WordedRefusal(badSizeText(c.Own(), fault))
	case err != nil || o.Private:
		return c.ReplyOpened(o, err)
	case o.Resumed && !o.Direct:
		return router.ReplyPrivate(alreadyRunningScreen(c.Own(), &o, c.User.Name))
	}
	return router.ReplyPublic(startedScreen(c.Shared(), &o))
}

func handlePlay(ctx context.Context, c *router.Call) (chat.Reply, error) {
	o, err := Resume(ctx, c.App, c.Caller)
	if errors.Is(err, ErrNewcomer) {
		return router.ReplyPrivate(welcomeScreen(c.Own(), c.Place() != 0))
	}
	return replyStarted(c, o, err)
}
