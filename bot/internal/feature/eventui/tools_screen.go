package eventui

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
)

func eventLabel(r ui.Renderer, e event.Event) string {
	return ui.Bold(r.Name(e.Name)) + " `" + eventNumber(e) + "`"
}

func sayAbout(r ui.Renderer, id string, e event.Event, pairs ...string) string {
	return r.Say(id, append(pairs, "event", eventLabel(r, e))...)
}

// deletedRoles is empty for an event whose roles all exist, or that is over.
func deletedRoles(r ui.Renderer, e event.Event) string {
	if len(e.DeletedRoles) == 0 || !e.Live() {
		return ""
	}
	return r.Emoji("⚠️") + sayAbout(r, "event.deleted_roles", e, "roles", r.RoleFields(e.DeletedRoles))
}

// notBegun refuses to end an event that has not started.
func notBegun(r ui.Renderer, e event.Event) string {
	return sayAbout(r, "event.not_begun", e, "when", ui.Relative(e.Starts))
}

// confirm leads back to the panel of the event that it asks about.
func confirm(r ui.Renderer, e event.Event, question string, yes chat.Button) chat.Message {
	return chat.Message{Content: question, Rows: ui.Rows(ui.Row(panelButton(r, "dismiss", e.ID), yes))}
}

// askEndScreen asks before an event is ended early.
func askEndScreen(r ui.Renderer, e event.Event) chat.Message {
	question := sayAbout(r, "event.ask_end", e)
	if e.Progress.Round < e.Progress.Rounds {
		question = ui.Lines(question, r.Say("knockout.ask_end"))
	}
	return confirm(r, e, question, r.Button("really_end", chat.Danger, action.End, action.IDArg(e.ID)))
}

// askCancelScreen asks before an event is called off. For one that repeats, it offers two milder ways.
func askCancelScreen(r ui.Renderer, e event.Event) chat.Message {
	id := action.IDArg(e.ID)
	m := confirm(r, e, sayAbout(r, "event.ask_cancel", e), r.Button("really_cancel", chat.Danger, action.Cancel, id))
	if e.RepeatDays > 0 {
		m.Content = ui.Lines(m.Content, r.Say("event.ask_skip"))
		m.Rows = append(m.Rows, ui.Row(r.Button("skip_event", chat.Primary, action.SkipEvent, id), r.Button("last", chat.Primary, action.EndSeries, id)))
	}
	return m
}

// eventSkippedScreen names the repetition that takes a skipped event's place.
func eventSkippedScreen(r ui.Renderer, next event.Event) chat.Message {
	return panelScreen(r, sayAbout(r, "event.did_skip", next, "time", ui.Absolute(next.Starts)), next)
}

// eventChange is what a moderator's tool did. It names the catalogue's message.
type eventChange string

// The changes.
const (
	didEnd        eventChange = "did_end"
	didExtend     eventChange = "did_extend"
	didCancel     eventChange = "did_cancel"
	didLast       eventChange = "did_last"
	didDisqualify eventChange = "did_disqualify"
	didBar        eventChange = "did_bar"
	didReinstate  eventChange = "did_reinstate"
)

// eventChangedScreen reports what a tool did to an event, and to the player that it was about, if any.
func eventChangedScreen(r ui.Renderer, e event.Event, change eventChange, player string) chat.Message {
	said := sayAbout(r, "event."+string(change), e, "time", ui.Absolute(e.Ends), "name", r.Name(player))
	if change == didReinstate && e.Progress.Round > 0 {
		said = ui.Lines(said, r.Say("knockout.reinstated"))
	}
	return panelScreen(r, said, e)
}

// resendingScreen confirms that refused posts will be tried again.
func resendingScreen(r ui.Renderer) chat.Message {
	return chat.Message{Content: r.Say("event.resending")}
}
