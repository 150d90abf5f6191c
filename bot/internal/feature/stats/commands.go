package stats

import (
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
)

func handleStats(ctx context.Context, c *router.Call) (chat.Reply, error) {
	player := c.Person("player")
	if player.ID == 0 {
		player = core.Person{ID: c.User.ID, Name: c.User.Name}
	}
	stats, err := Get(ctx, c.App, c.Caller, player)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case stats.Empty():
		return c.ReplyInPlace(noStatsScreen(c.Own(), stats, c.Pressed()))
	}
	m, picture := statsScreen(c.Renderer(c.Pressed()), stats, c.Pressed())
	c.AddPicture(ctx, &m, picture)
	return c.ReplyToLookup(ctx, m)
}

func handlePastGames(ctx context.Context, c *router.Call) (chat.Reply, error) {
	past, err := ListPastGames(ctx, c.App, c.Caller, c.Button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(pastGamesScreen(c.Own(), past))
}

func handleTotals(ctx context.Context, c *router.Call) (chat.Reply, error) {
	stats, places, err := Totals(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(totalsScreen(c.Own(), stats, places))
}
