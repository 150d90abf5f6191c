package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/game"
)

func (r *Router) challengeFeature() feature {
	return feature{
		commands: []command{{path: "mastermind challenge", run: r.challengeCommand, options: []option{modeOption(), levelOption()}}},
		buttons:  map[action.Action]handler{action.Challenge: r.challengeButton, action.ChallengeCode: r.setChallenge},
	}
}

func (r *Router) challengeCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.askForCode(ctx, c, c.choice())
}

func (r *Router) challengeButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.askForCode(ctx, c, c.buttonChoice())
}

func (r *Router) askForCode(ctx context.Context, c *call, choice app.Choice) (chat.Reply, error) {
	rules, err := r.app.MayChallenge(ctx, c.caller, choice)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Modal: c.own().ChallengeModal(rules)}, nil
}

func (r *Router) setChallenge(ctx context.Context, c *call) (chat.Reply, error) {
	read := r.reader(c, c.Text)
	if c.button.Has(2) {
		read = exactly(game.Code(c.button.Text(2)))
	}
	o, err := r.app.Challenge(ctx, c.caller, c.buttonChoice(), read)
	if bad, ok := errors.AsType[app.BadGuess](err); ok {
		return replyRefused(c.own().BadChallenge(bad))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPublic(c.shared().ChallengeSet(&o.Board))
}
