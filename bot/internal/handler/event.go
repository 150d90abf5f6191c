package handler

import (
	"cmp"
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

const longestTime = 60 // characters

func durationOption(about string) option {
	return option{name: "duration", about: about, kind: chat.StringOption, required: true, min: 1, max: longestTime}
}

func (r *Router) eventFeature() feature {
	return feature{
		commands: []command{{path: "event create", run: r.createEvent, options: []option{
			{name: "name", about: "event_name", kind: chat.StringOption, required: true, min: 1, max: app.MaxEventName},
			durationOption("duration"),
			{name: "boards", about: "event_boards", kind: chat.IntegerOption, min: 1, max: app.MaxEventBoards},
			modeOption(), levelOption(),
			{name: "format", about: "format", kind: chat.StringOption, choices: names(app.Formats())},
			{name: "channel", about: "channel", kind: chat.ChannelOption},
			{name: "start", about: "start", kind: chat.StringOption, min: 1, max: longestTime},
			{name: "description", about: "event_description", kind: chat.StringOption, min: 1, max: app.MaxEventDescription},
			{name: "repeat", about: "repeat", kind: chat.StringOption, choices: []string{"daily", "weekly"}},
			{name: "ranking", about: "ranking", kind: chat.StringOption, choices: names([]app.Measure{app.ByScore, app.ByGuesses})},
			{name: "entry_role", about: "entry_role", kind: chat.RoleOption},
			{name: "winner_role", about: "winner_role", kind: chat.RoleOption},
			{name: "account_age", about: "account_age", kind: chat.IntegerOption, max: app.MaxAccountDays},
			cooldownOption("event_cooldown"),
		}}},
		buttons: map[action.Action]handler{
			action.Event: r.playEvent, action.JoinEvent: r.joinEvent, action.LeaveEvent: r.leaveEvent,
			action.Standings: r.standingsButton, action.Events: r.events,
		},
	}
}

func (r *Router) createEvent(ctx context.Context, c *call) (chat.Reply, error) {
	clock, err := r.app.ModeratorClock(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	plan := app.Plan{
		Name: render.Printable(c.Options["name"]), Channel: cmp.Or(c.id("channel"), c.Channel), Choice: c.choice(), Boards: c.integer("boards", 0),
		Format: app.Format(c.Options["format"]), Measure: app.Measure(c.Options["ranking"]), Cooldown: c.seconds("cooldown"),
		EntryRole: c.id("entry_role"), WinnerRole: c.id("winner_role"), AccountDays: c.integer("account_age", 0),
		Description: render.Printable(c.Options["description"]),
		RepeatDays:  map[string]int{"daily": 1, "weekly": 7}[c.Options["repeat"]],
	}
	if plan.Length, err = c.duration(); err != nil {
		return chat.Reply{}, err
	}
	if plan.Start, err = c.start(clock); err != nil {
		return chat.Reply{}, err
	}
	if err := r.checkAccess(ctx, c, plan.Channel); err != nil {
		return chat.Reply{}, err
	}
	e, err := r.app.CreateEvent(ctx, c.caller, plan)
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().EventCreated(e, plan.Start, clock.Zone))
}

func (r *Router) playEvent(ctx context.Context, c *call) (chat.Reply, error) {
	return c.opened(r.app.PlayEvent(ctx, c.caller, c.button.ID(0)))
}

func (r *Router) joinEvent(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.JoinEvent(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Joined(e))
}

func (r *Router) leaveEvent(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.LeaveEvent(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Left(e))
}

func (r *Router) standingsButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.standings(ctx, c, c.button.ID(0), c.button.Number(1))
}

func (r *Router) standings(ctx context.Context, c *call, id uint64, page int) (chat.Reply, error) {
	s, err := r.app.Standings(ctx, c.caller, id, page)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Standings(s, page))
}

func (r *Router) events(ctx context.Context, c *call) (chat.Reply, error) {
	events, err := r.app.Events(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Events(events))
}
