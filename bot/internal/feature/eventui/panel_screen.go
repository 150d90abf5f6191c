package eventui

import (
	"slices"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// panelScreen shows a moderator an event, below what has just been done to it, with the tools that apply at its stage.
func panelScreen(r ui.Renderer, said string, e event.Event) chat.Message {
	id := action.IDArg(e.ID)
	tool := func(label string, a action.Action) chat.Button { return r.Button(label, chat.Plain, a, id) }
	change := append(ui.Row(r.Button("edit_event", chat.Primary, action.EditForm, id, basicsForm)), formButtons(r, action.EditForm, e.ID, e.Format, e.Stage)...)
	results := ui.Row(standingsButton(r, e.ID), tool("a_player", action.PlayerForm), tool("export", action.ExportEvent))
	var timing []chat.Button
	switch {
	case e.Stage == storage.Pending:
		results, timing = results[:2], ui.Row(tool("cancel_event", action.AskCancel))
	case e.Stage == storage.Running:
		timing = ui.Row(tool("extend", action.ExtendForm), tool("end_event", action.AskEnd), tool("cancel_event", action.AskCancel))
	case e.Stage == storage.Cancelled:
		change, results = nil, nil
	case e.IsFinal:
		results = slices.Delete(results, 1, 2)
	}
	return chat.Message{
		Content: ui.Paragraphs(ui.Lines(said, deletedRoles(r, e)), eventSummary(r, e)),
		Rows:    ui.Rows(change, results, timing, ui.Row(copyButton(r, e, 0), r.Button("events", chat.Plain, action.EventList))),
	}
}

// eventSummary is an event's rules, with what players are not told.
func eventSummary(r ui.Renderer, e event.Event) string {
	about := []string{ui.Dotted(ui.Bold(r.Name(e.Name)), ui.ChannelMention(e.Channel)), eventTerms(r, e)}
	if e.Stage == storage.Pending {
		about = append(about, r.Say("event.lasts", "duration", eventLength(r, e)))
	}
	if e.PingRole != 0 && e.Live() {
		about = append(about, r.Say("event.ping_role", "role", ui.RoleMention(e.PingRole)))
	}
	if e.OneOff {
		about = append(about, ui.Small(r.Say("event.one_off")))
	}
	return eventCard(r, e, ui.Lines(about...), eventKey(r, e))
}

func panelButton(r ui.Renderer, label string, event uint64) chat.Button {
	return r.Button(label, chat.Plain, action.EventPanel, action.IDArg(event))
}

// eventCreatedScreen confirms a new event to its moderator, who asked for a start unless that is zero.
func eventCreatedScreen(r ui.Renderer, e event.Event, start time.Time, zone *time.Location) chat.Message {
	said := eventStart(r, e, start, zone)
	if e.Format == event.Knockout && start.IsZero() {
		said = ui.Lines(said, r.Say("knockout.waits"))
	}
	return panelScreen(r, said, e)
}

// eventEditedScreen is eventCreatedScreen for an edit.
func eventEditedScreen(r ui.Renderer, e event.Event, onlyThis bool, start time.Time, zone *time.Location) chat.Message {
	said := sayAbout(r, "event.did_edit", e)
	if e.RepeatDays > 0 && e.Live() && onlyThis {
		said += " " + r.Say("event.series_stays")
	} else if e.RepeatDays > 0 && e.Live() {
		said += " " + r.Say("event.series_follows")
	}
	if e.Stage == storage.Pending {
		said = ui.Lines(said, eventStart(r, e, start, zone))
	}
	return panelScreen(r, said, e)
}

// eventStart says how a start was read, if it named another zone than the server's.
func eventStart(r ui.Renderer, e event.Event, start time.Time, zone *time.Location) string {
	said := r.Say("event.begun", "channel", ui.ChannelMention(e.Channel))
	if e.Stage == storage.Pending {
		said = r.Say("event.scheduled", "channel", ui.ChannelMention(e.Channel), "time", ui.Absolute(e.Starts), "when", ui.Relative(e.Starts), "zone", zone.String())
	}
	if named := start.Location().String(); !start.IsZero() && named != zone.String() {
		said = ui.Lines(said, r.Say("moment.other_zone", "time", start.Format("15:04"), "zone", named))
	}
	if e.RepeatDays > 0 && e.Zone != nil && !e.OneOff {
		said = ui.Lines(said, r.Say("event.follows_zone", "zone", e.Zone.String()))
	}
	return said
}

// askHowFarScreen shows a repeating event as an edit would leave it, and asks about its repetitions.
func askHowFarScreen(r ui.Renderer, e event.Event, draft uint64) chat.Message {
	question := sayAbout(r, "event.ask_how_far", e)
	if e.Stage == storage.Pending {
		question = ui.Lines(question, r.Say("event.would_start", "time", ui.Stamp(e.Starts, "F")))
	}
	apply := func(label string, onlyThis bool) chat.Button {
		return r.Button(label, chat.Primary, action.ApplyEdit, action.IDArg(draft), action.FlagArg(onlyThis))
	}
	return chat.Message{
		Content: ui.Paragraphs(question, eventSummary(r, e)),
		Rows:    ui.Rows(ui.Row(apply("only_this", true), apply("all_following", false)), ui.Row(panelButton(r, "dismiss", e.ID))),
	}
}
