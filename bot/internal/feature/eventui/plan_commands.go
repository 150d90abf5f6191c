package eventui

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/when"
)

// planOptions are those of /event create.
func planOptions() []router.Option {
	return []router.Option{
		{Name: "name", About: "event_name", Kind: chat.StringOption, Required: true, Min: 1, Max: event.MaxName},
		durationOption("duration"),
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
		router.CooldownOption("event_cooldown"),
		{Name: "team_1", About: "team", Kind: chat.RoleOption},
		{Name: "team_2", About: "team", Kind: chat.RoleOption},
		{Name: "team_3", About: "team", Kind: chat.RoleOption},
		{Name: "team_4", About: "team", Kind: chat.RoleOption},
	}
}

// editOptions are the same, with none required, and with ways to take back what a new event can just leave out.
func editOptions() []router.Option {
	options, removable := planOptions(), []string{"description"}
	for i, o := range options {
		options[i].Required = false
		if o.Name == "start" {
			options[i].About = "new_start"
		}
		if o.Name == "repeat" {
			options[i].Choices = append(options[i].Choices, "never")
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

// set changes a plan's field if its option is given or is the one to remove.
func set[T any](c *router.Call, option string, field *T, value T) {
	if c.Options[option] != "" || c.Options["remove"] == option {
		*field = value
	}
}

// planChange reads the options, and returns what writes those that are given into a plan.
func planChange(c *router.Call, clock event.Clock, e event.Event) (change func(*event.Plan), err error) {
	var asked event.Plan
	if asked.Month = when.IsMonth(c.Options["duration"]); !asked.Month && c.Options["duration"] != "" {
		if asked.Length, err = readDuration(c); err != nil {
			return nil, err
		}
	}
	start, err := readStart(c, clock, e)
	if err != nil {
		return nil, err
	}
	if start.Named {
		asked.Zone = start.Location().String()
	}
	return func(p *event.Plan) {
		set(c, "name", &p.Name, ui.Printable(c.Options["name"]))
		set(c, "description", &p.Description, ui.Printable(c.Options["description"]))
		set(c, "duration", &p.Length, asked.Length)
		set(c, "duration", &p.Month, asked.Month)
		set(c, "start", &p.Start, start.Time)
		set(c, "start", &p.Wall, start.Wall)
		set(c, "start", &p.Zone, asked.Zone)
		set(c, "repeat", &p.RepeatDays, map[string]int{"daily": event.Daily, "weekly": event.Weekly, "monthly": event.Monthly}[c.Options["repeat"]])
		set(c, "boards", &p.Boards, c.Integer("boards", 0))
		set(c, "mode", &p.Choice.Mode, c.Choice().Mode)
		set(c, "level", &p.Choice.Level, c.Choice().Level)
		set(c, "format", &p.Format, event.Format(c.Options["format"]))
		set(c, "channel", &p.Channel, c.OptionID("channel"))
		set(c, "ranking", &p.Measure, event.Measure(c.Options["ranking"]))
		set(c, "cooldown", &p.Cooldown, c.Seconds("cooldown"))
		set(c, "entry_role", &p.EntryRole, c.OptionID("entry_role"))
		set(c, "ping_role", &p.PingRole, c.OptionID("ping_role"))
		set(c, "winner_role", &p.WinnerRole, c.OptionID("winner_role"))
		set(c, "account_age", &p.AccountDays, c.Integer("account_age", 0))
		for i := range p.Teams {
			team := "team_" + strconv.Itoa(i+1)
			set(c, team, &p.Teams[i], c.OptionID(team))
		}
	}, nil
}

func handleCreateEvent(ctx context.Context, c *router.Call) (chat.Reply, error) {
	clock, err := event.ModeratorClock(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := planChange(c, clock, event.Event{})
	if err != nil {
		return chat.Reply{}, err
	}
	plan := event.Plan{Channel: c.Channel}
	change(&plan)
	if err := router.CheckAccess(ctx, c, plan.Channel); err != nil {
		return chat.Reply{}, err
	}
	e, err := event.Create(ctx, c.App, c.Caller, plan)
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(eventCreatedScreen(c.Own(), e, plan.Start, clock.Zone))
}

func editEvent(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	edited := slices.DeleteFunc(slices.Sorted(maps.Keys(c.Options)), func(name string) bool { return name == "event" })
	if i := slices.Index(edited, "remove"); i >= 0 {
		edited[i] = c.Options["remove"]
	}
	if len(edited) == 0 {
		return router.ReplyPrivate(nothingEditedScreen(c.Own(), e))
	}
	clock, err := event.ModeratorClock(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := planChange(c, clock, e)
	if err == nil && c.OptionID("channel") != 0 {
		err = router.CheckAccess(ctx, c, c.OptionID("channel"))
	}
	if err == nil {
		e, err = event.Edit(ctx, c.App, c.Caller, e.ID, change, strings.Join(edited, ", "))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var asked event.Plan
	change(&asked)
	return router.ReplyPrivate(eventEditedScreen(c.Own(), e, asked.Start, clock.Zone))
}
