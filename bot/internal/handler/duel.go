package handler

import (
	"context"
	"errors"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) duelFeature() feature {
	return feature{
		commands: []command{{path: "duel", run: r.duel, options: []option{
			{name: "opponent", about: "opponent", kind: chat.UserOption, required: true}, modeOption(), levelOption(),
			{name: "boards", about: "duel_boards", kind: chat.IntegerOption, min: 1, max: app.MaxDuelBoards},
		}}},
		buttons: map[action.Action]handler{action.Accept: r.answerDuel, action.Decline: r.answerDuel, action.Duel: r.playDuel},
	}
}

func (r *Router) duel(ctx context.Context, c *call) (chat.Reply, error) {
	duel, err := r.app.OfferDuel(ctx, c.caller, c.person("opponent"), c.choice(), c.integer("boards", 1))
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPublic(c.shared().DuelOffer(duel))
}

func (r *Router) answerDuel(ctx context.Context, c *call) (chat.Reply, error) {
	duel, err := r.app.AnswerDuel(ctx, c.caller, c.button.ID(0), c.button.Action == action.Accept)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Message: c.shared().DuelAnswered(duel, c.User.ID), Update: true}
	if duel.Stage == app.Running { // an edit notifies nobody, and the challenger forfeits if they never learn of it
		reply.Public = new(c.shared().DuelAccepted(duel))
	}
	return reply, nil
}

func (r *Router) playDuel(ctx context.Context, c *call) (chat.Reply, error) {
	opened, err := r.app.PlayDuel(ctx, c.caller, c.button.ID(0))
	if !errors.Is(err, app.DuelOver) {
		return c.opened(opened, err)
	}
	// Where the bot may not post, this is the only way to the result.
	duel, err := r.app.DuelResult(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().DuelOver(duel))
}
