package handler

import (
	"context"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/league"
)

const lastSeason = "last"

func (r *Router) seasonFeature() feature {
	season := option{name: "season", about: "season", kind: chat.StringOption, choices: []string{"present", lastSeason}}
	points := []option{
		{name: "player", about: "player", kind: chat.UserOption, required: true},
		{name: "amount", about: "amount", kind: chat.IntegerOption, required: true, min: -app.MaxAdjustment, max: app.MaxAdjustment},
		season,
	}
	return feature{
		commands: []command{
			{path: "mastermind-setup points", run: r.askPoints, options: points},
			{path: "mastermind-setup export-season", run: r.exportSeason, options: []option{season}},
			{path: "mastermind-setup reset-season", run: r.askReset},
			{path: "mastermind-mod points", run: r.askPoints, options: points},
			{path: "mastermind-mod export-season", run: r.exportSeason, options: []option{season}},
		},
		buttons: map[action.Action]handler{action.Points: r.adjustPoints, action.Reset: r.resetSeason},
	}
}

func (c *call) seasonTool() app.SeasonTool {
	return app.SeasonTool{Last: c.Options["season"] == lastSeason, Moderation: strings.HasPrefix(c.Command, "mastermind-mod ")}
}

func (c *call) confirmation() app.Confirmation {
	return app.Confirmation{
		Season: league.Season(c.button.Number(0)), Logged: c.button.ID(1),
		SeasonTool: app.SeasonTool{Last: c.button.Flag(4), Moderation: c.button.Flag(5)},
	}
}

func (r *Router) askPoints(ctx context.Context, c *call) (chat.Reply, error) {
	player, amount := c.person("player"), c.integer("amount", 0)
	proposal, err := r.app.Propose(ctx, c.caller, c.seasonTool(), player, amount)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().AskPoints(proposal, player, amount))
}

func (r *Router) adjustPoints(ctx context.Context, c *call) (chat.Reply, error) {
	total, err := r.app.AdjustPoints(ctx, c.caller, c.confirmation(), c.button.ID(2), c.button.Number(3))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().PointsChanged(total))
}

func (r *Router) exportSeason(ctx context.Context, c *call) (chat.Reply, error) {
	var table app.SeasonTable
	err := r.app.InExportPool(ctx, func() (err error) {
		table, err = r.app.SeasonTable(ctx, c.caller, c.seasonTool())
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	evidence, err := r.app.SeasonEvidence(ctx, c.caller, table.Season)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := c.own().SeasonExport(table, evidence)
	return chat.Reply{Message: m, Private: true}, err
}

func (r *Router) askReset(ctx context.Context, c *call) (chat.Reply, error) {
	proposal, err := r.app.Propose(ctx, c.caller, app.SeasonTool{}, app.Person{}, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().AskReset(proposal.Confirmation))
}

func (r *Router) resetSeason(ctx context.Context, c *call) (chat.Reply, error) {
	season, err := r.app.ResetSeason(ctx, c.caller, c.confirmation())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().SeasonReset(season))
}
