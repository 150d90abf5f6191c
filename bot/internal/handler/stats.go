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
		buttons:  map[action.Action]handler{action.Stats: r.stats},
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
	return c.replyToLookup(m)
}
