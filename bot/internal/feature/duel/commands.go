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
			{name: "opponent", about: "opponent", kind: chat.UserOption}, modeOption(), levelOption(),
			{name: "boards", about: "duel_boards", kind: chat.IntegerOption, min: 1, max: app.MaxDuelBoards},
		}}},
		buttons: map[action.Action]handler{
			action.OpenDuel: r.duel, action.Rematch: r.rematch, action.Accept: r.answerDuel, action.Decline: r.answerDuel, action.Duel: r.playDuel,
		},
	}
}

func (r *Router) duel(ctx context.Context, c *call) (chat.Reply, error) {
	return c.offered(r.app.OfferDuel(ctx, c.caller, c.person("opponent"), c.choice(), c.integer("boards", 1)))
}

func (r *Router) rematch(ctx context.Context, c *call) (chat.Reply, error) {
	return c.offered(r.app.Rematch(ctx, c.caller, c.button.ID(0)))
}

func (c *call) offered(duel app.Duel, err error) (chat.Reply, error) {
	if err != nil {
		return c.refuseDuel(err)
	}
	return replyPublic(c.shared().DuelOffer(duel))
}

// refuseDuel offers the duel that is in the way, whose own message the player may not have before them.
func (c *call) refuseDuel(err error) (chat.Reply, error) {
	if refusal, ok := errors.AsType[app.DuelRefusal](err); ok {
		return replyRefused(c.own().DuelRefusal(refusal, c.User.ID))
	}
	return chat.Reply{}, err
}

// replyToOwnMove answers a move on a board that has one player. Where the bot cannot post, the result of a duel follows it.
func (c *call) replyToOwnMove(move *app.Move, m chat.Message) (chat.Reply, error) {
	reply, err := c.replyOnBoard(&move.Board, m)
	if move.Result != nil {
		reply.Public = new(c.shared().DuelResult(*move.Result))
	}
	return reply, err
}

func (r *Router) answerDuel(ctx context.Context, c *call) (chat.Reply, error) {
	var offer uint64
	if !c.FromPrivate {
		offer = c.Source
	}
	duel, err := r.app.AnswerDuel(ctx, c.caller, c.button.ID(0), c.button.Action == action.Accept, offer)
	if err != nil {
		return c.refuseDuel(err)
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
