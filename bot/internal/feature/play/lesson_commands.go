package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) lessonFeature() feature {
	return feature{
		commands: []command{{path: "play", run: r.play}},
		buttons:  map[action.Action]handler{action.Learn: r.learn, action.LessonGame: r.lessonGame},
	}
}

func (r *Router) play(ctx context.Context, c *call) (chat.Reply, error) {
	o, err := r.app.Play(ctx, c.caller)
	if errors.Is(err, app.ErrNewcomer) {
		return replyPrivate(c.own().Welcome(c.Place() != 0))
	}
	return c.started(o, err)
}

func (r *Router) learn(ctx context.Context, c *call) (chat.Reply, error) {
	if _, err := r.app.Lobby(ctx, c.caller); err != nil { // for the player's display
		return chat.Reply{}, err
	}
	answer := -1
	if c.button.Has(1) {
		answer = c.button.Number(1)
	}
	return c.replyInPlace(c.own().Lesson(c.button.Number(0), answer))
}

func (r *Router) lessonGame(ctx context.Context, c *call) (chat.Reply, error) {
	o, err := r.app.PlayLesson(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().LessonGame(&o))
}
