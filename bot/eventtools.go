package bot

import (
	"context"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/storage"
)

const (
	longestReason = 100
	mostRefused   = 5 // posts that a list explains
)

// eventCommand is a tool that takes an event, or works out which one is meant.
func (r *router) eventCommand(name string, want app.Want, run func(context.Context, *call, storage.Event) (chat.Reply, error), options ...option) command {
	options = append(options, option{name: "event", about: "event", kind: chat.IntegerOption, autocomplete: true, min: 1, max: 1 << 30})
	return command{path: "event " + name, options: options, complete: r.completeEvent, run: func(ctx context.Context, c *call) (chat.Reply, error) {
		e, err := r.app.Event(ctx, c.caller, c.id("event"), want)
		if err != nil {
			return chat.Reply{}, err
		}
		return run(ctx, c, e)
	}}
}

func entrantOption() option {
	return option{name: "player", about: "player", kind: chat.UserOption, required: true}
}

func (r *router) eventToolsFeature() feature {
	reason := option{name: "reason", about: "reason", kind: chat.StringOption, min: 1, max: longestReason}
	return feature{
		commands: []command{
			{path: "event list", run: r.listEvents},
			r.eventCommand("end", app.WantLive, r.askEnd),
			r.eventCommand("extend", app.WantLive, r.extend, durationOption("extension")),
			r.eventCommand("cancel", app.WantLive, askCancel),
			r.eventCommand("disqualify", app.WantPlayed, r.disqualify, entrantOption(), reason),
			r.eventCommand("reinstate", app.WantPlayed, r.disqualify, entrantOption(), reason),
		},
		buttons: map[action]handler{actEnd: r.end, actCancel: r.cancel, actLast: r.endSeries, actResend: r.resend},
	}
}

func (r *router) completeEvent(ctx context.Context, c *call) (reply chat.Reply, _ error) {
	agenda, err := r.app.Agenda(ctx, c.caller)
	for _, e := range agenda.Events {
		number := strconv.FormatUint(e.ID, 10)
		name := dotted("#"+number+" "+shorten(e.Plan.Name, 40), c.own().stage(e.Stage))
		if len(reply.Choices) < mostChoices && strings.Contains(strings.ToLower(name), strings.ToLower(c.Options["event"])) {
			reply.Choices = append(reply.Choices, chat.Choice{Name: chat.Text{English: name}, Value: number, Integer: true})
		}
	}
	return reply, err
}

// stage tells an event from its repetitions, where a timestamp cannot be shown.
func (v voice) stage(stage storage.Stage) string {
	switch stage {
	case storage.Pending:
		return v.Say("event.is_scheduled")
	case storage.Running:
		return v.Say("event.is_running")
	case storage.Finished:
		return v.Say("event.is_finished")
	}
	return v.Say("event.cancelled")
}

func (r *router) listEvents(ctx context.Context, c *call) (chat.Reply, error) {
	agenda, err := r.app.Agenda(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	if !c.caller.Look.Moderator {
		return chat.Reply{}, app.NotModerator
	}
	v := c.own()
	var problems []string
	seen := map[[2]uint64]bool{}
	for _, post := range agenda.Refused {
		about := [2]uint64{post.Channel, 0}
		if cause := chat.Cause(post.Cause); cause == chat.BotAbsent || cause == chat.TimedOut {
			about[0] = 0 // it holds for the whole server
		} else if post.Kind == storage.RoleChange {
			about[1] = post.Subject
		}
		if !seen[about] && len(seen) < mostRefused {
			seen[about] = true
			problems = append(problems, v.emoji("⚠️")+r.diagnose(ctx, c, post)+" "+v.Say("event.retry", "when", relative(post.Timer)))
		}
	}
	m := chat.Message{Content: lines(problems...), Embeds: v.eventList(agenda.Events[:min(len(agenda.Events), mostListed)])}
	if len(problems) > 0 {
		m.Rows = rows(row(v.button("resend", chat.Primary, actResend)))
	}
	return aside(m)
}

func (r *router) resend(ctx context.Context, c *call) (chat.Reply, error) {
	if err := r.app.Resend(ctx, c.caller); err != nil {
		return chat.Reply{}, err
	}
	return c.screen(chat.Message{Content: c.own().Say("event.resending")})
}

func (c *call) sayOf(id string, e storage.Event, pairs ...string) string {
	v := c.own()
	return v.Say(id, append(pairs, "event", bold(v.name(e.Plan.Name))+" `#"+strconv.FormatUint(e.ID, 10)+"`")...)
}

// told reports what a tool did to an event.
func (c *call) told(id string, e storage.Event, err error, pairs ...string) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return c.screen(chat.Message{Content: c.sayOf(id, e, pairs...)})
}

func (r *router) askEnd(ctx context.Context, c *call, e storage.Event) (chat.Reply, error) {
	if e.Stage == storage.Pending {
		return chat.Reply{}, objection(c.sayOf("event.not_begun", e, "when", relative(e.Starts)))
	}
	if err := r.checkReach(ctx, c, e.Plan.WinnerRole, false); err != nil {
		return chat.Reply{}, err
	}
	return c.confirm(c.sayOf("event.ask_end", e), c.own().button("really_end", chat.Danger, actEnd, idArg(e.ID)))
}

func (r *router) end(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.Event(ctx, c.caller, c.button.id(0), app.WantLive)
	if err == nil {
		err = r.checkReach(ctx, c, e.Plan.WinnerRole, false)
	}
	if err == nil {
		e, err = r.app.EndEvent(ctx, c.caller, e.ID)
	}
	return c.told("event.did_end", e, err)
}

func (r *router) extend(ctx context.Context, c *call, e storage.Event) (chat.Reply, error) {
	by, err := c.duration()
	if err == nil {
		err = r.checkReach(ctx, c, e.Plan.WinnerRole, false)
	}
	if err == nil {
		e, err = r.app.ExtendEvent(ctx, c.caller, e.ID, by)
	}
	return c.told("event.did_extend", e, err, "time", absolute(e.Ends))
}

func askCancel(_ context.Context, c *call, e storage.Event) (chat.Reply, error) {
	reply, err := c.confirm(c.sayOf("event.ask_cancel", e), c.own().button("really_cancel", chat.Danger, actCancel, idArg(e.ID)))
	if e.Plan.RepeatDays > 0 {
		reply.Rows = append(reply.Rows, row(c.own().button("last", chat.Primary, actLast, idArg(e.ID))))
	}
	return reply, err
}

func (r *router) endSeries(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.EndSeries(ctx, c.caller, c.button.id(0))
	return c.told("event.did_last", e, err)
}

func (r *router) cancel(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.CancelEvent(ctx, c.caller, c.button.id(0))
	return c.told("event.did_cancel", e, err)
}

func (r *router) disqualify(ctx context.Context, c *call, e storage.Event) (chat.Reply, error) {
	player, out, id := c.person("player"), c.Command == "event disqualify", "event.did_reinstate"
	if out {
		id = "event.did_disqualify"
	}
	err := r.checkReach(ctx, c, e.Plan.WinnerRole, false)
	if err == nil {
		e, err = r.app.Disqualify(ctx, c.caller, e.ID, player, out, printable(c.Options["reason"]))
	}
	if err == nil && out {
		// Right after a close, the repetition is the current event, and may not be the one that was meant.
		if entry, _ := r.app.Entry(ctx, c.caller, e, player.ID); entry.Barred {
			id = "event.did_bar"
		}
	}
	return c.told(id, e, err, "name", c.own().name(player.Name))
}
