package handler

import (
	"context"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

const longestTime = 60 // characters

func durationOption(about string) option {
	return option{name: "duration", about: about, kind: chat.StringOption, required: true, min: 1, max: longestTime}
}

func (r *Router) eventFeature() feature {
	return feature{
		commands: []command{
			{path: "event create", run: r.createEvent, options: planOptions()},
			r.eventCommand("edit", app.ToEdit, r.editEvent, editOptions()...),
		},
		buttons: map[action.Action]handler{
			action.Event: r.playEvent, action.JoinEvent: r.joinEvent, action.LeaveEvent: r.leaveEvent,
			action.Standings: r.standingsButton, action.Events: r.events, action.Bracket: r.bracket,
		},
	}
}

func (r *Router) playEvent(ctx context.Context, c *call) (chat.Reply, error) {
	return c.opened(r.app.PlayEvent(ctx, c.caller, c.button.ID(0)))
}

func (r *Router) joinEvent(ctx context.Context, c *call) (chat.Reply, error) {
	joined, err := r.app.JoinEvent(ctx, c.caller, c.button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.replyInPlace(c.own().Joined(joined))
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
