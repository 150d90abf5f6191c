package eventui

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// previewScreen shows a moderator, below some notes in their own language, the post that members would get in the server's.
func previewScreen(r, shared ui.Renderer, p preview) chat.Message {
	m := eventNoticeScreen(shared, event.Standings{Event: p.Event})
	if p.Stage == storage.Running {
		m.Content = ui.Paragraphs(openLines(shared, p.Event), eventCard(shared, p.Event, eventRules(shared, p.Event)))
	}
	notes := []string{r.Say("preview.intro", "channel", ui.ChannelMention(p.Channel), "form", ui.Bold(r.Say("form.rules"))), startAsRead(r, p)}
	if p.PingRole != 0 {
		notes = append(notes, r.Say("event.ping_role", "role", ui.RoleMention(p.PingRole)))
	}
	for _, problem := range p.problems {
		notes = append(notes, r.Emoji("⚠️")+problem)
	}
	if p.Unlisted {
		notes = append(notes, ui.Small(r.Say("preview.unlisted")))
	}
	draft := action.IDArg(p.draft)
	m.Rows = ui.Rows(
		formButtons(r, action.DraftForm, p.draft, p.Format, storage.Pending),
		ui.Row(r.Button("edit", chat.Plain, action.DraftForm, draft, basicsForm), r.Button("ready_made", chat.Plain, action.NewEvent, draft)),
		ui.Row(r.Button("publish", chat.Success, action.Publish, draft, p.fingerprint)),
	)
	return ui.Below(ui.Lines(notes...), m)
}

// startAsRead gives the start on the clocks that it was read by. The notice has it on the reader's own.
func startAsRead(r ui.Renderer, p preview) string {
	start := p.plan.Start
	switch {
	case start.IsZero() && p.Stage == storage.Pending:
		return r.Say("preview.waits", "when", ui.Relative(p.Starts))
	case start.IsZero():
		return r.Say("preview.at_once") + " " + r.Say("event.lasts", "duration", eventLength(r, p.Event))
	}
	said := r.Say("preview.read", "typed", ui.EscapeMarkdown(p.typed), "day", r.Day(league.DayOf(start, start.Location())), "time", start.Format("15:04"), "zone", start.Location().String())
	if start.Location().String() == "UTC" && p.plan.Zone == "" {
		return ui.Lines(said, ui.Small(r.Say("preview.utc")))
	}
	return said
}

// unpublishedScreen answers a Publish that has done nothing.
func unpublishedScreen(r, shared ui.Renderer, p preview, changed bool) chat.Message {
	m, why := previewScreen(r, shared, p), "preview.blocked"
	if changed {
		why = "preview.changed"
	}
	return ui.Below(ui.Bold(r.Say(why)), m)
}
