package daily

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
)

func handleDaily(ctx context.Context, c *router.Call) (chat.Reply, error) {
	d, err := Open(ctx, c.App, c.Caller)
	if err == nil && d.Over() {
		return router.ReplyPrivate(doneScreen(c.Own(), &d))
	}
	return c.ReplyOpened(d.Opened, err)
}

func handleShare(ctx context.Context, c *router.Call) (chat.Reply, error) {
	d, err := Share(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPublic(sharedScreen(c.Shared(), &d))
}

func handlePing(ctx context.Context, c *router.Call) (chat.Reply, error) {
	answer := router.ReplyPrivate // a finished board stays in view
	if c.Button.Flag(1) {
		answer = c.ReplyInPlace
	}
	if !c.Button.Flag(0) {
		if err := StopPings(ctx, c.App, c.Caller); err != nil {
			return chat.Reply{}, err
		}
		return answer(pingsStoppedScreen(c.Own()))
	}
	channel, err := StartPings(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return answer(pingsStartedScreen(c.Own(), channel))
}
