package duel

import (
	"context"
	"errors"
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/game/solver"
	"mastermind/storage"
)

func handleOffer(ctx context.Context, c *router.Call) (chat.Reply, error) {
	opponent, boards := c.Person("opponent"), c.Integer("boards", 1)
	switch {
	case opponent.ID == 0 && c.Place() != 0:
	case opponent.ID == 0, opponent.ID == c.Application, opponent.ID == c.App.Platform.Hearing().Bot:
		return showOpponents(ctx, c, c.Choice(), false, boards)
	}
	duel, err := Offer(ctx, c.App, c.Caller, opponent, c.Choice(), boards)
	return replyOffered(c, duel, err)
}

func handleOpenOffer(ctx context.Context, c *router.Call) (chat.Reply, error) {
	duel, err := Offer(ctx, c.App, c.Caller, core.Person{}, c.ButtonChoice(), 1)
	return replyOffered(c, duel, err)
}

func handleOpponents(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showOpponents(ctx, c, c.ButtonChoice(), !c.Caller.Alone() && !c.Button.Flag(2), 1)
}

func showOpponents(ctx context.Context, c *router.Call, choice storage.Choice, people bool, boards int) (chat.Reply, error) {
	rules, err := BotRules(ctx, c.App, c.Caller, choice)
	if err != nil {
		return chat.Reply{}, err
	}
	var note string
	if boards > 1 {
		note = c.Own().Say("bot.one_board")
	}
	return c.ReplyInPlace(opponentsScreen(c.Own(), rules, people, note))
}

func handleBotDuel(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return c.ReplyOpened(PlayBot(ctx, c.App, c.Caller, c.ButtonChoice(), solver.Strength(c.Button.Number(2))))
}

func handleRematch(ctx context.Context, c *router.Call) (chat.Reply, error) {
	duel, err := Rematch(ctx, c.App, c.Caller, c.Button.ID(0))
	return replyOffered(c, duel, err)
}

func replyOffered(c *router.Call, duel Duel, err error) (chat.Reply, error) {
	if err != nil {
		return refuse(c, err)
	}
	return router.ReplyPublic(offerScreen(c.Shared(), duel))
}

// refuse offers the duel that is in the way, whose own message the player may not have before them.
func refuse(c *router.Call, err error) (chat.Reply, error) {
	if refusal, ok := errors.AsType[blockedBy](err); ok {
		return router.ReplyRefused(refusalScreen(c.Own(), refusal, c.User.ID))
	}
	if reason, _ := errors.AsType[core.Reason](err); slices.Contains([]core.Reason{Self, Bot, core.ServerOnly, NoChallenges, ChallengedTooOften, TooManyChallenges}, reason) {
		reply := c.Explain(err)
		reply.Rows = ui.Rows(ui.Row(duelBotButton(c.Own(), c.Choice().Mode, c.Choice().Level)))
		return reply, nil
	}
	return chat.Reply{}, err
}

func handleAnswer(ctx context.Context, c *router.Call) (chat.Reply, error) {
	var offer uint64
	if !c.FromPrivate {
		offer = c.Source
	}
	duel, err := Answer(ctx, c.App, c.Caller, c.Button.ID(0), c.Button.Action == action.Accept, offer)
	if err != nil {
		return refuse(c, err)
	}
	reply := chat.Reply{Message: answeredScreen(c.Shared(), duel, c.User.ID), Update: true}
	if duel.Stage == storage.Running { // an edit notifies nobody, and the challenger forfeits if they never learn of it
		reply.Public = new(acceptedScreen(c.Shared(), duel))
	}
	return reply, nil
}

func handlePlay(ctx context.Context, c *router.Call) (chat.Reply, error) {
	opened, err := Play(ctx, c.App, c.Caller, c.Button.ID(0))
	if !errors.Is(err, Over) {
		return c.ReplyOpened(opened, err)
	}
	// Where the bot may not post, this is the only way to the result.
	duel, err := Result(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(overScreen(c.Own(), duel))
}

func handleAskVoid(ctx context.Context, c *router.Call) (chat.Reply, error) {
	voiding, err := ProposeVoiding(ctx, c.App, c.Caller, c.Person("player"))
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(askVoidScreen(c.Own(), voiding))
}

func handleVoid(ctx context.Context, c *router.Call) (chat.Reply, error) {
	voiding, err := Void(ctx, c.App, c.Caller, c.Button.ID(0), c.Button.ID(1))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(voidedScreen(c.Own(), voiding))
}
