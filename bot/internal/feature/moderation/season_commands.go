package moderation

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/router"
)

const lastSeason = "last"

func readConfirmation(c *router.Call) Confirmation {
	return Confirmation{Season: league.Season(c.Button.Number(0)), Logged: c.Button.ID(1), Last: c.Button.Flag(4)}
}

func handleAskPoints(ctx context.Context, c *router.Call) (chat.Reply, error) {
	player, amount := c.Person("player"), c.Integer("amount", 0)
	proposal, err := Propose(ctx, c.App, c.Caller, c.Options["season"] == lastSeason, player, amount)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(askPointsScreen(c.Own(), proposal, player, amount))
}

func handleAdjustPoints(ctx context.Context, c *router.Call) (chat.Reply, error) {
	total, err := AdjustPoints(ctx, c.App, c.Caller, readConfirmation(c), c.Button.ID(2), c.Button.Number(3))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(pointsChangedScreen(c.Own(), total))
}

func handleExportSeason(ctx context.Context, c *router.Call) (chat.Reply, error) {
	var table SeasonTable
	err := c.App.InExportPool(ctx, func() (err error) {
		table, err = GetSeasonTable(ctx, c.App, c.Caller, c.Options["season"] == lastSeason)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	evidence, err := SeasonEvidence(ctx, c.App, c.Caller, table.Season)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := seasonExportScreen(c.Own(), table, evidence)
	return chat.Reply{Message: m, Private: true}, err
}

func handleAskReset(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if err := core.Check(ctx, c.App, c.Caller, (*core.Tx).NeedManager); err != nil {
		return chat.Reply{}, err
	}
	proposal, err := Propose(ctx, c.App, c.Caller, false, core.Person{}, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(askResetScreen(c.Own(), proposal.Confirmation))
}

func handleResetSeason(ctx context.Context, c *router.Call) (chat.Reply, error) {
	season, err := ResetSeason(ctx, c.App, c.Caller, readConfirmation(c))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(seasonResetScreen(c.Own(), season))
}
