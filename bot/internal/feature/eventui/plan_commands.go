package handler

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
	"mastermind/bot/internal/when"
)

// planOptions are those of /event create.
func planOptions() []option {
	return []option{
		{name: "name", about: "event_name", kind: chat.StringOption, required: true, min: 1, max: app.MaxEventName},
		durationOption("duration"),
		{name: "boards", about: "event_boards", kind: chat.IntegerOption, min: 1, max: app.MaxEventBoards},
		modeOption(), levelOption(),
		{name: "format", about: "format", kind: chat.StringOption, choices: names(app.Formats())},
		{name: "channel", about: "channel", kind: chat.ChannelOption},
		{name: "start", about: "start", kind: chat.StringOption, min: 1, max: longestTime},
		{name: "description", about: "event_description", kind: chat.StringOption, min: 1, max: app.MaxEventDescription},
		{name: "repeat", about: "repeat", kind: chat.StringOption, choices: []string{"daily", "weekly", "monthly"}},
		{name: "ranking", about: "ranking", kind: chat.StringOption, choices: names([]app.Measure{app.ByScore, app.ByGuesses})},
		{name: "entry_role", about: "entry_role", kind: chat.RoleOption},
		{name: "ping_role", about: "ping_role", kind: chat.RoleOption},
		{name: "winner_role", about: "winner_role", kind: chat.RoleOption},
		{name: "account_age", about: "account_age", kind: chat.IntegerOption, max: app.MaxAccountDays},
		cooldownOption("event_cooldown"),
		{name: "team_1", about: "team", kind: chat.RoleOption},
		{name: "team_2", about: "team", kind: chat.RoleOption},
		{name: "team_3", about: "team", kind: chat.RoleOption},
		{name: "team_4", about: "team", kind: chat.RoleOption},
	}
}

// editOptions are the same, with none required, and with ways to take back what a new event can just leave out.
func editOptions() []option {
	options, removable := planOptions(), []string{"description"}
	for i, o := range options {
		options[i].required = false
		if o.name == "start" {
			options[i].about = "new_start"
		}
		if o.name == "repeat" {
			options[i].choices = append(options[i].choices, "never")
		}
		if o.kind == chat.RoleOption {
			removable = append(removable, o.name)
		}
	}
	remove := option{name: "remove", about: "event_remove", kind: chat.StringOption}
	for _, name := range removable {
		remove.named = append(remove.named, chat.Choice{Name: chat.Text{English: name}, Value: name})
	}
	return append(options, remove)
}

// set changes a plan's field if its option is given or is the one to remove.
func set[T any](c *call, option string, field *T, value T) {
	if c.Options[option] != "" || c.Options["remove"] == option {
		*field = value
	}
}

// planChange reads the options, and returns what writes those that are given into a plan.
func (c *call) planChange(clock app.Clock, e app.Event) (change func(*app.Plan), err error) {
	var asked app.Plan
	if asked.Month = when.IsMonth(c.Options["duration"]); !asked.Month && c.Options["duration"] != "" {
		if asked.Length, err = c.duration(); err != nil {
			return nil, err
		}
	}
	start, err := c.start(clock, e)
	if err != nil {
		return nil, err
	}
	if start.Named {
		asked.Zone = start.Location().String()
	}
	return func(p *app.Plan) {
		set(c, "name", &p.Name, render.Printable(c.Options["name"]))
		set(c, "description", &p.Description, render.Printable(c.Options["description"]))
		set(c, "duration", &p.Length, asked.Length)
		set(c, "duration", &p.Month, asked.Month)
		set(c, "start", &p.Start, start.Time)
		set(c, "start", &p.Wall, start.Wall)
		set(c, "start", &p.Zone, asked.Zone)
		set(c, "repeat", &p.RepeatDays, map[string]int{"daily": app.Daily, "weekly": app.Weekly, "monthly": app.Monthly}[c.Options["repeat"]])
		set(c, "boards", &p.Boards, c.integer("boards", 0))
		set(c, "mode", &p.Choice.Mode, c.choice().Mode)
		set(c, "level", &p.Choice.Level, c.choice().Level)
		set(c, "format", &p.Format, app.Format(c.Options["format"]))
		set(c, "channel", &p.Channel, c.id("channel"))
		set(c, "ranking", &p.Measure, app.Measure(c.Options["ranking"]))
		set(c, "cooldown", &p.Cooldown, c.seconds("cooldown"))
		set(c, "entry_role", &p.EntryRole, c.id("entry_role"))
		set(c, "ping_role", &p.PingRole, c.id("ping_role"))
		set(c, "winner_role", &p.WinnerRole, c.id("winner_role"))
		set(c, "account_age", &p.AccountDays, c.integer("account_age", 0))
		for i := range p.Teams {
			team := "team_" + strconv.Itoa(i+1)
			set(c, team, &p.Teams[i], c.id(team))
		}
	}, nil
}

func (r *Router) createEvent(ctx context.Context, c *call) (chat.Reply, error) {
	clock, err := r.app.ModeratorClock(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := c.planChange(clock, app.Event{})
	if err != nil {
		return chat.Reply{}, err
	}
	plan := app.Plan{Channel: c.Channel}
	change(&plan)
	if err := r.checkAccess(ctx, c, plan.Channel); err != nil {
		return chat.Reply{}, err
	}
	e, err := r.app.CreateEvent(ctx, c.caller, plan)
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().EventCreated(e, plan.Start, clock.Zone))
}

func (r *Router) editEvent(ctx context.Context, c *call, e app.Event) (chat.Reply, error) {
	edited := slices.DeleteFunc(slices.Sorted(maps.Keys(c.Options)), func(name string) bool { return name == "event" })
	if i := slices.Index(edited, "remove"); i >= 0 {
		edited[i] = c.Options["remove"]
	}
	if len(edited) == 0 {
		return replyPrivate(c.own().NothingEdited(e))
	}
	clock, err := r.app.ModeratorClock(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := c.planChange(clock, e)
	if err == nil && c.id("channel") != 0 {
		err = r.checkAccess(ctx, c, c.id("channel"))
	}
	if err == nil {
		e, err = r.app.EditEvent(ctx, c.caller, e.ID, change, strings.Join(edited, ", "))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var asked app.Plan
	change(&asked)
	return replyPrivate(c.own().EventEdited(e, asked.Start, clock.Zone))
}
