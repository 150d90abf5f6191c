package handler

import (
	"context"
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) inspectFeature() feature {
	return feature{
		commands: []command{
			{path: "mastermind-mod inspect", run: r.inspect, options: []option{entrantOption()}},
			{path: "mastermind-mod leaderboard", run: r.judgedCommand, options: []option{
				{name: "board", about: "leaderboard", kind: chat.StringOption, choices: judgedNames()},
			}},
		},
		buttons: map[action.Action]handler{action.JudgedPage: r.judgedButton},
	}
}

func (r *Router) inspect(ctx context.Context, c *call) (chat.Reply, error) {
	inspection, err := r.app.Inspect(ctx, c.caller, c.person("player"))
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().Inspection(inspection))
}

func judgedNames() (all []string) {
	for _, ranking := range app.JudgedRankings() {
		all = append(all, ranking.String())
	}
	return all
}

func (r *Router) judgedCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.judgedLeaderboard(ctx, c, app.JudgedRankings()[max(0, slices.Index(judgedNames(), c.Options["board"]))], 0, 0)
}

func (r *Router) judgedButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.judgedLeaderboard(ctx, c, app.Ranking(c.button.Number(0)), c.button.Number(1), c.button.Number(2))
}

func (r *Router) judgedLeaderboard(ctx context.Context, c *call, ranking app.Ranking, period, page int) (chat.Reply, error) {
	l, err := r.app.JudgedLeaderboard(ctx, c.caller, ranking, period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().JudgedLeaderboard(l))
}
