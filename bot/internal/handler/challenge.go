package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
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
	o, err := r.app.Challenge(ctx, c.caller, c.buttonChoice(), r.reader(c, c.Text))
	if bad, ok := errors.AsType[app.BadGuess](err); ok {
		return chat.Reply{Message: c.own().BadChallenge(bad), Private: true, Outcome: chat.Refused}, nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPublic(c.shared().ChallengeSet(&o.Board))
}
