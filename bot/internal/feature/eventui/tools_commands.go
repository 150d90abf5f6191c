package eventui

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// longestChoice leaves room for a suggestion's whole label, which a phone may send in place of its value.
const longestChoice = 100

// eventCommand is a tool that takes an event, or works out which one is meant.
func eventCommand(name string, tool event.Tool, run eventHandler, options ...router.Option) router.Command {
	options = append(options, router.Option{Name: "event", About: "event", Kind: chat.StringOption, Autocomplete: true, Min: 1, Max: longestChoice})
	handle := func(ctx context.Context, c *router.Call) (chat.Reply, error) {
		e, err := event.Find(ctx, c.App, c.Caller, c.Options["event"], tool, c.OptionID("player"))
		if which, several := errors.AsType[event.WhichEvent](err); several {
			return router.ReplyRefused(whichEventScreen(c.Own(), which))
		} else if err != nil {
			return chat.Reply{}, err
		}
		c.About = eventLabel(c.Own(), e)
		return run(ctx, c, e)
	}
	return router.Command{Path: "event " + name, Options: options, Complete: needsBot(handleCompleteEvent), Run: needsBot(handle)}
}

func handleCompleteEvent(ctx context.Context, c *router.Call) (reply chat.Reply, _ error) {
	events, err := event.List(ctx, c.App, c.Caller)
	for _, e := range events {
		choice := eventChoice(c.Own(), e)
		if len(reply.Choices) < router.MostChoices && strings.Contains(event.Fold(choice.Name.English), event.Fold(c.Options["event"])) {
			reply.Choices = append(reply.Choices, choice)
		}
	}
	return reply, err
}

func handleListEvents(ctx context.Context, c *router.Call) (chat.Reply, error) {
	refused, err := outbox.RefusedPosts(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	page, err := event.GetPage(ctx, c.App, c.Caller, c.Button.Number(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(eventsForModeratorScreen(c.Own(), page, router.ExplainRefused(ctx, c, refused)))
}

func handleResend(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if err := outbox.Resend(ctx, c.App, c.Caller); err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(resendingScreen(c.Own()))
}

// changed reports what a tool did to an event.
func changed(c *router.Call, change eventChange, e event.Event, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(eventChangedScreen(c.Own(), e, change, c.Person("player").Name))
}

func askEnd(_ context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	switch e.Stage {
	case storage.Pending:
		return router.ReplyRefused(chat.Message{Content: notBegun(c.Own(), e)})
	case storage.Running:
		return c.ReplyInPlace(askEndScreen(c.Own(), e))
	}
	return chat.Reply{}, event.Over
}

func handleEnd(ctx context.Context, c *router.Call) (chat.Reply, error) {
	e, err := event.End(ctx, c.App, c.Caller, c.Button.ID(0))
	return changed(c, didEnd, e, err)
}

func extend(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	by, err := readDuration(c.Own(), cmp.Or(c.Options["extension"], c.Options["duration"]))
	if err == nil {
		e, err = event.Extend(ctx, c.App, c.Caller, e.ID, by)
	}
	return changed(c, didExtend, e, err)
}

func askCancel(_ context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	if !e.Live() {
		return chat.Reply{}, event.Over
	}
	return c.ReplyInPlace(askCancelScreen(c.Own(), e))
}

func handleSkipEvent(ctx context.Context, c *router.Call) (chat.Reply, error) {
	next, err := event.Skip(ctx, c.App, c.Caller, c.Button.ID(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(eventSkippedScreen(c.Own(), next))
}

func handleEndSeries(ctx context.Context, c *router.Call) (chat.Reply, error) {
	e, err := event.EndSeries(ctx, c.App, c.Caller, c.Button.ID(0))
	return changed(c, didLast, e, err)
}

func handleCancel(ctx context.Context, c *router.Call) (chat.Reply, error) {
	e, err := event.Cancel(ctx, c.App, c.Caller, c.Button.ID(0))
	return changed(c, didCancel, e, err)
}

func disqualify(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	e, barred, err := event.Disqualify(ctx, c.App, c.Caller, e.ID, c.Person("player"), true, ui.Printable(c.Options["reason"]))
	if barred {
		return changed(c, didBar, e, err)
	}
	return changed(c, didDisqualify, e, err)
}

func reinstate(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	e, _, err := event.Disqualify(ctx, c.App, c.Caller, e.ID, c.Person("player"), false, ui.Printable(c.Options["reason"]))
	return changed(c, didReinstate, e, err)
}
