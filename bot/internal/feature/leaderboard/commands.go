package leaderboard

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

func handleLeaderboardCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return show(ctx, c, c.Ranking(), 0, 0)
}

func handleLeaderboardButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return show(ctx, c, storage.RankingKind(c.Button.Number(0)), c.Button.Number(1), c.Button.Number(2))
}

func show(ctx context.Context, c *router.Call, ranking storage.RankingKind, period, page int) (chat.Reply, error) {
	l, err := Get(ctx, c.App, c.Caller, ranking, period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyToLookup(ctx, leaderboardScreen(c.Renderer(c.Pressed()), l, page, c.Pressed()))
}
