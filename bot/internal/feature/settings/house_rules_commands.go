package handler

import (
	"context"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

func houseRulesOptions() []option {
	return []option{
		{name: "games", about: "games", kind: chat.StringOption, choices: names(app.Accesses())},
		cooldownOption("cooldown"),
		{name: "alternate", about: "alternate", kind: chat.BooleanOption},
	}
}

func (c *call) houseRulesChange() app.SetupChange {
	return app.SetupChange{
		Access: app.Access(c.Options["games"]), Cooldown: c.seconds("cooldown"), Alternate: c.flag("alternate"), Follow: c.Options["reset"] == "true",
	}
}

func setHouseRules(_ context.Context, c *call, change *app.SetupChange) error {
	*change = c.houseRulesChange()
	return nil
}

// serverRules changes the whole server's house rules, if it is given any, and lists them with every channel's own.
func (r *Router) serverRules(ctx context.Context, c *call) (chat.Reply, error) {
	changed := len(c.Options) > 0
	if changed {
		if _, err := r.app.Configure(ctx, c.caller, app.WholeServer, c.houseRulesChange(), render.SetupNote(c.Command, c.Options)); err != nil {
			return chat.Reply{}, err
		}
	}
	all, err := r.app.AllHouseRules(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().HouseRules(all, changed))
}
