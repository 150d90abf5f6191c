package eventui

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/draft"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/storage"
)

func editForm() router.Form {
	return router.Form{
		Open: func(ctx context.Context, c *router.Call) (chat.Modal, error) {
			server, err := event.GetServer(ctx, c.App, c.Caller)
			if err != nil {
				return chat.Modal{}, err
			}
			e, err := event.Get(ctx, c.App, c.Caller, c.Button.ID(0))
			if err != nil {
				return chat.Modal{}, err
			}
			return eventForm(c.Own(), c.Button.Text(1), answersOf(e), e.Stage, cmp.Or(e.Zone, server.Zone))
		},
		Save: withEvent(editEvent),
	}
}

// editEvent makes a change at once, unless the event repeats. Then it keeps the change, and asks how far that is to go.
func editEvent(ctx context.Context, c *router.Call, e event.Event) (chat.Reply, error) {
	a := given(c)
	if len(a) > 1 && a["repeat"] == answersOf(e)["repeat"] { // it says nothing about how far the rest is to go
		delete(a, "repeat")
	}
	if len(a) == 0 {
		return c.ReplyInPlace(panelScreen(c.Own(), "", e))
	}
	server, err := event.GetServer(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := changeOf(ctx, c, server, e, a)
	if err != nil {
		return chat.Reply{}, err
	}
	if _, ofSeries := a["repeat"]; ofSeries || e.RepeatDays == 0 || !e.Live() {
		return applyEdit(ctx, c, server, change)
	}
	if e, err = event.TryEdit(ctx, c.App, c.Caller, change); err != nil {
		return chat.Reply{}, err
	}
	d, err := draft.Save(ctx, c.App, c.Caller, storage.Draft{Answers: a, Event: e.ID, Typed: storage.At(server.Now)})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(askHowFarScreen(c.Own(), e, d.ID))
}

func changeOf(ctx context.Context, c *router.Call, server event.Server, e event.Event, a answers) (event.Change, error) {
	apply, err := a.change(c.Own(), server, e)
	if err == nil && a["channel"] != "" {
		err = router.CheckAccess(ctx, c, a.id("channel"))
	}
	return event.Change{Event: e.ID, Apply: apply, Note: strings.Join(slices.Sorted(maps.Keys(a)), ", ")}, err
}

func applyEdit(ctx context.Context, c *router.Call, server event.Server, change event.Change) (chat.Reply, error) {
	e, err := event.Edit(ctx, c.App, c.Caller, change)
	if err != nil {
		return chat.Reply{}, err
	}
	var asked event.Plan
	change.Apply(&asked)
	return c.ReplyInPlace(eventEditedScreen(c.Own(), e, change.OnlyThis, asked.Start, server.Zone))
}

// confirmEdit makes the change that editEvent has kept.
func confirmEdit(ctx context.Context, c *router.Call, server event.Server, d storage.Draft) (chat.Reply, error) {
	e, err := event.Get(ctx, c.App, c.Caller, d.Event)
	if err != nil {
		return chat.Reply{}, err
	}
	server.Now = d.Typed.Time()
	change, err := changeOf(ctx, c, server, e, d.Answers)
	if err != nil {
		return chat.Reply{}, err
	}
	change.Draft, change.OnlyThis = d.ID, c.Button.Flag(1)
	return applyEdit(ctx, c, server, change)
}
