package settings

import (
	"context"
	"slices"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

// accessNames is in the order of storage.Access, which starts at 1.
func accessNames() []string { return []string{"allowed", "moderators", "off"} }

func accessName(a storage.Access) string { return accessNames()[max(a, storage.OpenAccess)-1] }

func houseRulesOptions() []router.Option {
	return []router.Option{
		{Name: "games", About: "games", Kind: chat.StringOption, Choices: accessNames()},
		router.CooldownOption("cooldown"),
		{Name: "alternate", About: "alternate", Kind: chat.BooleanOption},
	}
}

func houseRulesChange(c *router.Call) Change {
	return Change{
		Access: storage.Access(slices.Index(accessNames(), c.Options["games"]) + 1), Cooldown: c.Seconds("cooldown"), Alternate: c.Flag("alternate"), Follow: c.Options["reset"] == "true",
	}
}

func setHouseRules(_ context.Context, c *router.Call, change *Change) error {
	*change = houseRulesChange(c)
	return nil
}

// handleServerRules changes the whole server's house rules, if it is given any, and lists them with every channel's own.
func handleServerRules(ctx context.Context, c *router.Call) (chat.Reply, error) {
	changed := len(c.Options) > 0
	if changed {
		if _, err := Configure(ctx, c.App, c.Caller, board.WholeServer, houseRulesChange(c), setupNote(c.Command, c.Options)); err != nil {
			return chat.Reply{}, err
		}
	}
	all, err := ListHouseRules(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(houseRulesScreen(c.Own(), all, changed))
}
