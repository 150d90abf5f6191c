package eventui

import (
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
)

// planOptions are those of /event create.
func planOptions() []router.Option {
	return []router.Option{
		{Name: "name", About: "event_name", Kind: chat.StringOption, Min: 1, Max: event.MaxName},
		{Name: "duration", About: "duration", Kind: chat.StringOption, Min: 1, Max: longestTime},
		{Name: "boards", About: "event_boards", Kind: chat.IntegerOption, Min: 1, Max: event.MaxBoards},
		router.ModeOption(), router.LevelOption(),
		{Name: "format", About: "format", Kind: chat.StringOption, Choices: router.Names(event.Formats())},
		{Name: "channel", About: "channel", Kind: chat.ChannelOption},
		{Name: "start", About: "start", Kind: chat.StringOption, Min: 1, Max: longestTime},
		{Name: "description", About: "event_description", Kind: chat.StringOption, Min: 1, Max: event.MaxDescription},
		{Name: "repeat", About: "repeat", Kind: chat.StringOption, Choices: []string{"daily", "weekly", "monthly"}},
		{Name: "ranking", About: "ranking", Kind: chat.StringOption, Choices: router.Names([]event.Measure{event.ByScore, event.ByGuesses})},
		{Name: "entry_role", About: "entry_role", Kind: chat.RoleOption},
		{Name: "ping_role", About: "ping_role", Kind: chat.RoleOption},
		{Name: "winner_role", About: "winner_role", Kind: chat.RoleOption},
		{Name: "account_age", About: "account_age", Kind: chat.IntegerOption, Max: event.MaxAccountDays},
		{Name: "cooldown", About: "event_cooldown", Kind: chat.IntegerOption, Max: int(board.MaxCooldown.Seconds())},
		{Name: "team_1", About: "team", Kind: chat.RoleOption},
		{Name: "team_2", About: "team", Kind: chat.RoleOption},
		{Name: "team_3", About: "team", Kind: chat.RoleOption},
		{Name: "team_4", About: "team", Kind: chat.RoleOption},
	}
}

// editOptions are the same, with ways to take back what a new event can just leave out.
func editOptions() []router.Option {
	options, removable := planOptions(), []string{"description"}
	for i, o := range options {
		if o.Name == "start" {
			options[i].About = "new_start"
		}
		if o.Name == "repeat" {
			options[i].Choices = append(options[i].Choices, never)
		}
		if o.Kind == chat.RoleOption {
			removable = append(removable, o.Name)
		}
	}
	remove := router.Option{Name: "remove", About: "event_remove", Kind: chat.StringOption}
	for _, name := range removable {
		remove.Named = append(remove.Named, chat.Choice{Name: chat.Text{English: name}, Value: name})
	}
	return append(options, remove)
}
