package play

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
)

func handleLearn(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if err := core.Check(ctx, c.App, c.Caller, func(*core.Tx) error { return nil }); err != nil { // for the player's display
		return chat.Reply{}, err
	}
	answer := -1
	if c.Button.Has(1) {
		answer = c.Button.Number(1)
	}
	return c.ReplyInPlace(lessonScreen(c.Own(), c.Button.Number(0), answer))
}

func handleLessonGame(ctx context.Context, c *router.Call) (chat.Reply, error) {
	o, err := OpenLesson(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(lessonGameScreen(c.Own(), &o))
}
