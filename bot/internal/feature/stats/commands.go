package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *Router) statsFeature() feature {
	return feature{
		commands: []command{{path: "stats", run: r.stats, options: []option{{name: "player", about: "stats_player", kind: chat.UserOption}}}},
		buttons:  map[action.Action]handler{action.Stats: r.stats, action.PastGames: r.pastGames, action.Totals: r.totals},
	}
}

func (r *Router) stats(ctx context.Context, c *call) (chat.Reply, error) {
	player := c.person("player")
	if player.ID == 0 {
		player = app.Person{ID: c.User.ID, Name: c.User.Name}
	}
	stats, err := r.app.Stats(ctx, c.caller, player)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case stats.Empty():
		return c.replyInPlace(c.own().NoStats(stats, c.pressed()))
	}
	m, picture := c.renderer(c.pressed()).Stats(stats, c.pressed())
	r.addPicture(ctx, c, &m, picture)
	return r.replyToLookup(ctx, c, m)
}

func (r *Router) pastGames(ctx context.Context, c *call) (chat.Reply, error) {
	past, err := r.app.PastGames(ctx, c.caller, c.button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().PastGames(past))
}

func (r *Router) totals(ctx context.Context, c *call) (chat.Reply, error) {
	stats, places, err := r.app.Totals(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Totals(stats, places))
}
