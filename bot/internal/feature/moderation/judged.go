package handler

import (
	"context"
	"slices"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) leaderboardFeature() feature {
	return feature{
		commands: []command{{path: "leaderboard", run: r.leaderboardCommand, options: []option{rankingOption()}}},
		buttons:  map[action.Action]handler{action.LeaderboardPage: r.leaderboardButton, action.Leaderboard: r.leaderboardButton},
	}
}

func rankingOption() option {
	return option{name: "board", about: "leaderboard", kind: chat.StringOption, choices: rankingNames()}
}

// ranking is the one that a command has chosen, or the season's.
func (c *call) ranking() app.Ranking {
	return app.Rankings()[max(0, slices.Index(rankingNames(), c.Options["board"]))]
}

func rankingNames() (all []string) {
	for _, ranking := range app.Rankings() {
		all = append(all, ranking.String())
	}
	return all
}

func (r *Router) leaderboardCommand(ctx context.Context, c *call) (chat.Reply, error) {
	return r.leaderboard(ctx, c, c.ranking(), 0, 0)
}

func (r *Router) leaderboardButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.leaderboard(ctx, c, app.Ranking(c.button.Number(0)), c.button.Number(1), c.button.Number(2))
}

func (r *Router) leaderboard(ctx context.Context, c *call, ranking app.Ranking, period, page int) (chat.Reply, error) {
	l, err := r.app.Leaderboard(ctx, c.caller, ranking, period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	return r.replyToLookup(ctx, c, c.renderer(c.pressed()).Leaderboard(l, page, c.pressed()))
}
