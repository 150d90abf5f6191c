package handler

import (
	"context"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
)

// longestChoice leaves room for a suggestion's whole label, which a phone may send in place of its value.
const longestChoice = 100

// eventCommand is a tool that takes an event, or works out which one is meant.
func (r *Router) eventCommand(name string, tool app.Tool, run func(context.Context, *call, app.Event) (chat.Reply, error), options ...option) command {
	options = append(options, option{name: "event", about: "event", kind: chat.StringOption, autocomplete: true, min: 1, max: longestChoice})
	return command{path: "event " + name, options: options, complete: r.completeEvent, run: func(ctx context.Context, c *call) (chat.Reply, error) {
		e, err := r.app.Event(ctx, c.caller, c.Options["event"], tool, c.id("player"))
		if err != nil {
			return chat.Reply{}, err
		}
		c.event = &e
		return run(ctx, c, e)
	}}
}

func entrantOption() option {
	return option{name: "player", about: "player", kind: chat.UserOption, required: true}
}

func (r *Router) eventToolsFeature() feature {
	reason := option{name: "reason", about: "reason", kind: chat.StringOption, min: 1, max: app.MaxReason}
	return feature{
		commands: []command{
			{path: "event list", run: r.listEvents},
			r.eventCommand("end", app.ToEnd, askEnd),
			r.eventCommand("extend", app.ToChange, r.extend, durationOption("extension")),
			r.eventCommand("cancel", app.ToChange, askCancel),
			r.eventCommand("disqualify", app.ToDisqualify, r.disqualify, entrantOption(), reason),
			r.eventCommand("reinstate", app.ToReinstate, r.disqualify, entrantOption(), reason),
		},
		buttons: map[action.Action]handler{
			action.End: r.end, action.Cancel: r.cancel, action.SkipEvent: r.skipEvent, action.EndSeries: r.endSeries, action.Resend: r.resend,
		},
	}
}

func (r *Router) completeEvent(ctx context.Context, c *call) (reply chat.Reply, _ error) {
	events, err := r.app.Events(ctx, c.caller)
	for _, e := range events {
		choice := c.own().EventChoice(e)
		if len(reply.Choices) < mostChoices && strings.Contains(app.Fold(choice.Name.English), app.Fold(c.Options["event"])) {
			reply.Choices = append(reply.Choices, choice)
		}
	}
	return reply, err
}

func (r *Router) listEvents(ctx context.Context, c *call) (chat.Reply, error) {
	refused, err := r.app.RefusedPosts(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	events, err := r.app.Events(ctx, c.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return replyPrivate(c.own().EventsForModerator(events, r.explainRefused(ctx, c, refused)))
}

func (r *Router) resend(ctx context.Context, c *call) (chat.Reply, error) {
	if err := r.app.Resend(ctx, c.caller); err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Resending())
}

// changed reports what a tool did to an event.
func (c *call) changed(change render.EventChange, e app.Event, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().EventChanged(e, change, c.person("player").Name))
}

func askEnd(_ context.Context, c *call, e app.Event) (chat.Reply, error) {
	switch e.Stage {
	case app.Pending:
		return replyRefused(chat.Message{Content: c.own().NotBegun(e)})
	case app.Running:
		return c.replyInPlace(c.own().AskEnd(e))
	}
	return chat.Reply{}, app.EventOver
}

func (r *Router) end(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.EndEvent(ctx, c.caller, c.button.ID(0))
	return c.changed(render.Ended, e, err)
}

func (r *Router) extend(ctx context.Context, c *call, e app.Event) (chat.Reply, error) {
	by, err := c.duration()
	if err == nil {
		e, err = r.app.ExtendEvent(ctx, c.caller, e.ID, by)
	}
	return c.changed(render.Extended, e, err)
}

func askCancel(_ context.Context, c *call, e app.Event) (chat.Reply, error) {
	if e.Stage != app.Pending && e.Stage != app.Running {
		return chat.Reply{}, app.EventOver
	}
	return c.replyInPlace(c.own().AskCancel(e))
}

func (r *Router) skipEvent(ctx context.Context, c *call) (chat.Reply, error) {
	next, err := r.app.SkipEvent(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().EventSkipped(next))
}

func (r *Router) endSeries(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.EndSeries(ctx, c.caller, c.button.ID(0))
	return c.changed(render.MadeLast, e, err)
}

func (r *Router) cancel(ctx context.Context, c *call) (chat.Reply, error) {
	e, err := r.app.CancelEvent(ctx, c.caller, c.button.ID(0))
	return c.changed(render.CalledOff, e, err)
}

func (r *Router) disqualify(ctx context.Context, c *call, e app.Event) (chat.Reply, error) {
	out := c.Command == "event disqualify"
	e, barred, err := r.app.Disqualify(ctx, c.caller, e.ID, c.person("player"), out, render.Printable(c.Options["reason"]))
	switch {
	case barred:
		return c.changed(render.Barred, e, err)
	case out:
		return c.changed(render.Disqualified, e, err)
	}
	return c.changed(render.Reinstated, e, err)
}
