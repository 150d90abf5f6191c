package bot

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

const (
	defaultEventBoards = 5
	// togetherCooldown, in seconds, keeps one player from burning a shared board's turns.
	togetherCooldown = 30
	longestTime      = 60 // characters
)

func durationOption(about string) option {
	return option{name: "duration", about: about, kind: chat.StringOption, required: true, min: 1, max: longestTime}
}

func (r *router) eventFeature() feature {
	return feature{
		commands: []command{{path: "event create", run: r.createEvent, options: []option{
			{name: "name", about: "event_name", kind: chat.StringOption, required: true, min: 1, max: app.MaxEventName},
			durationOption("duration"),
			{name: "boards", about: "event_boards", kind: chat.IntegerOption, min: 1, max: app.MaxEventBoards},
			modeOption(), levelOption(),
			{name: "format", about: "format", kind: chat.StringOption, choices: []string{"solo", "together"}},
			{name: "channel", about: "channel", kind: chat.ChannelOption},
			{name: "start", about: "start", kind: chat.StringOption, min: 1, max: longestTime},
			{name: "repeat", about: "repeat", kind: chat.StringOption, choices: []string{"daily", "weekly"}},
			{name: "ranking", about: "ranking", kind: chat.StringOption, choices: []string{"adjusted", "raw"}},
			{name: "entry_role", about: "entry_role", kind: chat.RoleOption},
			{name: "winner_role", about: "winner_role", kind: chat.RoleOption},
			{name: "account_age", about: "account_age", kind: chat.IntegerOption, max: app.MaxAccountDays},
			cooldownOption("event_cooldown"),
		}}},
		buttons: map[action]handler{actEvent: r.playEvent, actStandings: r.standingsButton, actEvents: r.events},
	}
}

func (r *router) createEvent(ctx context.Context, c *call) (chat.Reply, error) {
	clock, err := r.app.ModeratorClock(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	plan, err := c.plan()
	var reading string
	if err == nil && c.Options["start"] != "" {
		plan.First, reading, err = c.start(clock)
	}
	if err == nil {
		err = r.checkAccess(ctx, c, plan.Channel)
	}
	if err == nil {
		err = r.checkReach(ctx, c, plan.WinnerRole, true)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	e, err := r.app.CreateEvent(ctx, c.caller, plan, c.choice())
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	said := v.Say("event.begun", "channel", channelMention(plan.Channel))
	if e.Stage == storage.Pending {
		said = v.Say("event.scheduled", "channel", channelMention(plan.Channel), "time", absolute(e.Starts), "when", relative(e.Starts), "zone", clock.Zone.String())
	}
	return aside(chat.Message{Content: lines(said, reading), Embeds: []chat.Embed{{
		Title: v.eventTitle(e), Color: colorPlaying, Description: lines(bold(v.name(e.Plan.Name)), v.eventRules(e)), Footer: v.eventKey(e),
	}}})
}

func (c *call) plan() (plan storage.Plan, err error) {
	plan = storage.Plan{
		Name: printable(c.Options["name"]), Channel: cmp.Or(c.id("channel"), c.Channel), Boards: c.integer("boards", defaultEventBoards),
		Together: c.Options["format"] == "together", Raw: c.Options["ranking"] == "raw",
		EntryRole: c.id("entry_role"), WinnerRole: c.id("winner_role"), AccountDays: c.integer("account_age", 0),
		RepeatDays: map[string]int{"daily": 1, "weekly": 7}[c.Options["repeat"]],
	}
	switch {
	case plan.Name == "":
		return plan, objection(c.own().Say("event.no_name"))
	case plan.Together && c.Options["ranking"] != "":
		return plan, objection(c.own().Say("event.ranking_is_solo"))
	case plan.Together:
		plan.Cooldown = time.Duration(c.integer("cooldown", togetherCooldown)) * time.Second
	case c.integer("cooldown", 0) != 0:
		return plan, objection(c.own().Say("event.cooldown_is_together"))
	}
	plan.Length, err = c.duration()
	return plan, err
}

func (r *router) playEvent(ctx context.Context, c *call) (chat.Reply, error) {
	return c.opened(r.app.PlayEvent(ctx, c.caller, c.button.id(0)))
}

func (r *router) standingsButton(ctx context.Context, c *call) (chat.Reply, error) {
	return r.standings(ctx, c, c.button.id(0), c.button.number(1))
}

func (r *router) standings(ctx context.Context, c *call, id uint64, page int) (chat.Reply, error) {
	s, err := r.app.Standings(ctx, c.caller, id, page)
	if err != nil {
		return chat.Reply{}, err
	}
	v, e := c.own(), s.Event
	var play []chat.Button
	if e.Stage == storage.Running {
		play = row(v.button("play", chat.Success, actEvent, idArg(e.ID)))
	}
	mine := v.myRank(s.Page, page, func(l app.Line) string { return v.eventScore(e, l.Standing) })
	if s.Disqualified {
		mine = v.Say("refusal.disqualified")
	}
	return c.screen(chat.Message{
		Content: mine,
		Embeds:  v.standingsEmbed(s, lines(bold(v.name(e.Plan.Name)), v.eventState(e))),
		Rows:    rows(append(v.pager(s.Number, s.Pages, actStandings, idArg(e.ID)), v.myRankButton(actStandings, idArg(e.ID))), append(play, v.menuButton())),
	})
}

// mostListed bounds a list of events to what one message holds.
const mostListed = 25

// events is the players' list, in the menu.
func (r *router) events(ctx context.Context, c *call) (chat.Reply, error) {
	agenda, err := r.app.Agenda(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	const withButtons = 4
	v := c.own()
	events := agenda.Events[:min(len(agenda.Events), withButtons)]
	m := chat.Message{Embeds: v.eventList(events)}
	for _, e := range events {
		number := " #" + strconv.FormatUint(e.ID, 10)
		play, standings := v.button("play", chat.Success, actEvent, idArg(e.ID)), v.standingsButton(e.ID)
		play.Label, standings.Label = play.Label+number, standings.Label+number
		switch e.Stage {
		case storage.Running:
			m.Rows = append(m.Rows, row(play, standings))
		case storage.Finished:
			m.Rows = append(m.Rows, row(standings))
		}
	}
	m.Rows = append(m.Rows, row(v.menuButton()))
	return c.screen(m)
}
