package eventui

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/draft"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// handleCreateEvent makes the event at once if it is told enough, and else asks.
func handleCreateEvent(ctx context.Context, c *router.Call) (chat.Reply, error) {
	server, err := event.GetServer(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	a := given(c)
	if a["name"] == "" || a["duration"] == "" {
		return beginDraft(ctx, c, server, a)
	}
	plan, err := answers{"channel": ui.IDValue(c.Channel)}.with(a).plan(c.Own(), server)
	if err != nil {
		return offerCorrection(ctx, c, server, a, err)
	}
	if err := router.CheckAccess(ctx, c, plan.Channel); err != nil {
		return chat.Reply{}, err
	}
	e, err := event.Create(ctx, c.App, c.Caller, plan)
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(eventCreatedScreen(c.Own(), e, plan.Start, server.Zone))
}

// offerCorrection refuses a typed time, and keeps all the options for the form.
func offerCorrection(ctx context.Context, c *router.Call, server event.Server, typed answers, fault error) (chat.Reply, error) {
	refusal, refused := router.Refusal(c, fault)
	if !refused {
		return chat.Reply{}, fault
	}
	if d, err := saveDraft(ctx, c, server, typed); err == nil {
		refusal.Rows = ui.Rows(ui.Row(c.Own().Button("edit", chat.Primary, action.DraftForm, action.IDArg(d.ID), basicsForm)))
	}
	return router.ReplyRefused(refusal)
}

func saveDraft(ctx context.Context, c *router.Call, server event.Server, known answers) (storage.Draft, error) {
	usual := answers{
		"duration": "1h", "format": string(event.Solo), "channel": ui.IDValue(c.Channel),
		"mode": string(server.Default.Mode), "level": string(server.Default.Level),
	}
	return draft.Save(ctx, c.App, c.Caller, storage.Draft{Answers: usual.with(known)})
}

// beginDraft stores what is known so far, and opens the first form.
func beginDraft(ctx context.Context, c *router.Call, server event.Server, known answers) (chat.Reply, error) {
	d, err := saveDraft(ctx, c, server, known)
	if err != nil {
		return chat.Reply{}, err
	}
	modal, err := eventForm(c.Own(), basicsForm, d.Answers, 0, server.Zone)
	if err != nil {
		return chat.Reply{}, err
	}
	modal.ID = action.DraftForm.ID(action.IDArg(d.ID), basicsForm)
	return router.ReplyForm(modal, nil)
}

// openDraft returns the draft that a button names, unless it has been published.
func openDraft(ctx context.Context, c *router.Call) (storage.Draft, event.Server, error) {
	server, err := event.GetServer(ctx, c.App, c.Caller)
	if err != nil {
		return storage.Draft{}, server, err
	}
	d, err := unusedDraft(ctx, c)
	return d, server, err
}

func unusedDraft(ctx context.Context, c *router.Call) (storage.Draft, error) {
	d, err := draft.Get(ctx, c.App, c.Caller, c.Button.ID(0))
	if err == nil && d.Used {
		err = draft.Used
	}
	return d, err
}

// usingDraft is for a button that uses its draft up. A second tap shows the event's panel.
func usingDraft(run func(context.Context, *router.Call, event.Server, storage.Draft) (chat.Reply, error)) router.Handler {
	return func(ctx context.Context, c *router.Call) (chat.Reply, error) {
		c.Caller.Fresh = true
		d, server, err := openDraft(ctx, c)
		if errors.Is(err, draft.Used) {
			return showPanel(ctx, c, d.Event)
		} else if err != nil {
			return chat.Reply{}, err
		}
		return run(ctx, c, server, d)
	}
}

func draftForm() router.Form {
	return router.Form{
		Open: func(ctx context.Context, c *router.Call) (chat.Modal, error) {
			d, server, err := openDraft(ctx, c)
			if err != nil {
				return chat.Modal{}, err
			}
			return eventForm(c.Own(), c.Button.Text(1), d.Answers, 0, server.Zone)
		},
		Save: func(ctx context.Context, c *router.Call) (chat.Reply, error) {
			d, server, err := openDraft(ctx, c)
			if err != nil {
				return chat.Reply{}, err
			}
			if c.Button.Text(1) == basicsForm { // also a start that is sent again unchanged counts from now
				d.Typed = storage.At(server.Now)
			}
			return changeDraft(ctx, c, server, d, given(c))
		},
	}
}

// changeDraft stores a change only if the draft can still be previewed.
func changeDraft(ctx context.Context, c *router.Call, server event.Server, d storage.Draft, changes answers) (chat.Reply, error) {
	d.Answers = answers(d.Answers).with(changes).forFormat()
	p, err := previewOf(ctx, c, server, d)
	if err == nil {
		_, err = draft.Save(ctx, c.App, c.Caller, d)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(previewScreen(c.Own(), c.Shared(), p))
}

// preview is a draft, as it would be published.
type preview struct {
	event.Preview
	draft       uint64
	plan        event.Plan
	typed       string // its start
	problems    []string
	fingerprint string
}

func previewOf(ctx context.Context, c *router.Call, server event.Server, d storage.Draft) (p preview, err error) {
	server.Now = d.Typed.Time()
	p = preview{draft: d.ID, typed: d.Answers["start"]}
	if p.plan, err = answers(d.Answers).plan(c.Own(), server); err != nil {
		return p, err
	}
	if !p.plan.Start.After(server.Now) { // "now" is when it is published
		p.plan.Start, p.plan.Wall = time.Time{}, time.Time{}
	}
	if p.Preview, err = event.GetPreview(ctx, c.App, c.Caller, p.plan); err != nil {
		return p, err
	}
	for _, obstacle := range append(p.Obstacles, router.CheckAccess(ctx, c, p.Channel)) {
		if m, refused := router.Refusal(c, obstacle); refused && !slices.Contains(p.problems, m.Content) {
			p.problems = append(p.problems, m.Content)
		} else if !refused && obstacle != nil {
			return p, obstacle
		}
	}
	p.fingerprint = router.Fingerprint(fmt.Sprint(d.Answers, p.plan.Start.Unix()))
	return p, nil
}

func handlePreview(ctx context.Context, c *router.Call) (chat.Reply, error) {
	d, server, err := openDraft(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	return changeDraft(ctx, c, server, d, nil)
}

// publishDraft publishes only what its preview has shown. If the draft or the server's zone has changed since, it shows that.
func publishDraft(ctx context.Context, c *router.Call, server event.Server, d storage.Draft) (chat.Reply, error) {
	p, err := previewOf(ctx, c, server, d)
	if err != nil {
		return chat.Reply{}, err
	}
	if changed := p.fingerprint != c.Button.Text(1); changed || len(p.problems) > 0 {
		reply, err := c.ReplyInPlace(unpublishedScreen(c.Own(), c.Shared(), p, changed))
		reply.Outcome = chat.Refused
		return reply, err
	}
	e, err := event.Publish(ctx, c.App, c.Caller, d.ID, p.plan)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(eventCreatedScreen(c.Own(), e, p.plan.Start, server.Zone))
}

func handleNewEvent(ctx context.Context, c *router.Call) (chat.Reply, error) {
	if err := core.Check(ctx, c.App, c.Caller, (*core.Tx).NeedModerator); err != nil {
		return chat.Reply{}, err
	}
	events, err := event.List(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(readyMadeScreen(c.Own(), events, c.Button.ID(0)))
}

// handleStartFrom begins a draft from a ready-made or an earlier event, or gives one that event's settings.
func handleStartFrom(ctx context.Context, c *router.Call) (chat.Reply, error) {
	server, err := event.GetServer(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	from := answers{}
	for _, ready := range readyMadeEvents() {
		if ready.key == c.Button.Text(1) {
			from = ready.with(answers{"name": c.Shared().Say("ready." + ready.key)})
		}
	}
	if c.Button.Has(2) {
		e, err := event.Get(ctx, c.App, c.Caller, c.Button.ID(2))
		if err != nil {
			return chat.Reply{}, err
		}
		from = copyOf(e)
	}
	if c.Button.ID(0) == 0 {
		return beginDraft(ctx, c, server, from)
	}
	d, err := unusedDraft(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	maps.DeleteFunc(from, func(name, _ string) bool { return (name == "name" || name == "description") && d.Answers[name] != "" })
	return changeDraft(ctx, c, server, d, from)
}
