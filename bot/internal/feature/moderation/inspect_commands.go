package moderation

import (
	"context"
	"slices"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

func handleInspect(ctx context.Context, c *router.Call) (chat.Reply, error) {
	inspection, err := Inspect(ctx, c.App, c.Caller, c.Person("player"))
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(inspectionScreen(c.Own(), inspection))
}

func judgedNames() (all []string) {
	for _, ranking := range judge.Rankings() {
		all = append(all, rank.LeaderboardName(ranking))
	}
	return all
}

func handleJudgedCommand(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return judgedLeaderboard(ctx, c, judge.Rankings()[max(0, slices.Index(judgedNames(), c.Options["board"]))], 0, 0)
}

func handleJudgedButton(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return judgedLeaderboard(ctx, c, storage.RankingKind(c.Button.Number(0)), c.Button.Number(1), c.Button.Number(2))
}

func judgedLeaderboard(ctx context.Context, c *router.Call, ranking storage.RankingKind, period, page int) (chat.Reply, error) {
	l, err := JudgeLeaderboard(ctx, c.App, c.Caller, ranking, period, page)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(judgedLeaderboardScreen(c.Own(), l))
}

func handleModeratorLog(ctx context.Context, c *router.Call) (chat.Reply, error) {
	log, err := GetLog(ctx, c.App, c.Caller, c.Button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(logScreen(c.Own(), log))
}
