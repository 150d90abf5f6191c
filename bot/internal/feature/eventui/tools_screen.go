package render

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r Renderer) eventLabel(e app.Event) string {
	return bold(r.name(e.Name)) + " `#" + strconv.FormatUint(e.ID, 10) + "`"
}

func (r Renderer) sayAbout(id string, e app.Event, pairs ...string) string {
	return r.Say(id, append(pairs, "event", r.eventLabel(e))...)
}

// AboutEvent heads a refusal with the event that a tool was to act on.
func (r Renderer) AboutEvent(e app.Event, refusal string) string {
	return lines(r.eventLabel(e), refusal)
}

// deletedRoles is empty for an event whose roles all exist.
func (r Renderer) deletedRoles(e app.Event) string {
	if len(e.DeletedRoles) == 0 {
		return ""
	}
	return r.emoji("⚠️") + r.sayAbout("event.deleted_roles", e, "options", codeList(e.DeletedRoles))
}

// NotBegun refuses to end an event that has not started.
func (r Renderer) NotBegun(e app.Event) string {
	return r.sayAbout("event.not_begun", e, "when", relative(e.Starts))
}

// AskEnd asks before an event is ended early.
func (r Renderer) AskEnd(e app.Event) chat.Message {
	question := r.sayAbout("event.ask_end", e)
	if e.Progress.Round < e.Progress.Rounds {
		question = lines(question, r.Say("knockout.ask_end"))
	}
	return r.confirm(question, r.button("really_end", chat.Danger, action.End, action.IDArg(e.ID)))
}

// AskCancel asks before an event is called off. For one that repeats, it offers two milder ways.
func (r Renderer) AskCancel(e app.Event) chat.Message {
	id := action.IDArg(e.ID)
	m := r.confirm(r.sayAbout("event.ask_cancel", e), r.button("really_cancel", chat.Danger, action.Cancel, id))
	if e.RepeatDays > 0 {
		m.Content = lines(m.Content, r.Say("event.ask_skip"))
		m.Rows = append(m.Rows, row(r.button("skip_event", chat.Primary, action.SkipEvent, id), r.button("last", chat.Primary, action.EndSeries, id)))
	}
	return m
}

// EventSkipped names the repetition that takes a skipped event's place.
func (r Renderer) EventSkipped(next app.Event) chat.Message {
	return chat.Message{Content: r.sayAbout("event.did_skip", next, "time", absolute(next.Starts))}
}

// NothingEdited answers an edit that has no options with the event as it stands.
func (r Renderer) NothingEdited(e app.Event) chat.Message {
	return r.eventSummary(r.sayAbout("event.nothing_edited", e), e)
}

// EventChange is what a moderator's tool did. It names the catalogue's message.
type EventChange string

// The changes.
const (
	Ended        EventChange = "did_end"
	Extended     EventChange = "did_extend"
	CalledOff    EventChange = "did_cancel"
	MadeLast     EventChange = "did_last"
	Disqualified EventChange = "did_disqualify"
	Barred       EventChange = "did_bar"
	Reinstated   EventChange = "did_reinstate"
)

// EventChanged reports what a tool did to an event, and to the player that it was about, if any.
func (r Renderer) EventChanged(e app.Event, change EventChange, player string) chat.Message {
	said := r.sayAbout("event."+string(change), e, "time", absolute(e.Ends), "name", r.name(player))
	if change == Reinstated && e.Progress.Round > 0 {
		said = lines(said, r.Say("knockout.reinstated"))
	}
	return chat.Message{Content: lines(said, r.deletedRoles(e))}
}

// Resending confirms that refused posts will be tried again.
func (r Renderer) Resending() chat.Message { return chat.Message{Content: r.Say("event.resending")} }
