package eventui

import (
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

const (
	listedName   = 24 // characters, so that a full list of events fits one embed
	mostListed   = 25
	mostProblems = 6 // they must fit a message's content
)

func eventList(r ui.Renderer, events []event.Event) []chat.Embed {
	var out []string
	for _, e := range events {
		out = append(out, ui.Lines(
			"`#"+strconv.FormatUint(e.ID, 10)+"` "+ui.Bold(r.ShortName(e.Name, listedName)),
			ui.Small(ui.Dotted(eventState(r, e), ui.ChannelMention(e.Channel))),
		))
	}
	if len(out) == 0 {
		out = append(out, r.Say("event.none"))
	}
	return []chat.Embed{{Title: r.Say("choice.board.events"), Color: ui.ColorPlaying, Description: ui.Lines(out...)}}
}

// eventsScreen is the players' list, in the menu.
func eventsScreen(r ui.Renderer, events []event.Event) chat.Message {
	const withButtons = 4
	events = events[:min(len(events), withButtons)]
	m := chat.Message{Embeds: eventList(r, events)}
	for _, e := range events {
		number := " #" + strconv.FormatUint(e.ID, 10)
		play, standings := r.Button("play", chat.Success, action.Event, action.IDArg(e.ID)), standingsButton(r, e.ID)
		play.Label, standings.Label = play.Label+number, standings.Label+number
		switch e.Stage {
		case storage.Pending:
			join := joinButton(r, e)
			join.Label += number
			m.Rows = append(m.Rows, ui.Row(join))
		case storage.Running:
			m.Rows = append(m.Rows, ui.Row(play, standings))
		case storage.Finished:
			m.Rows = append(m.Rows, ui.Row(standings))
		}
	}
	m.Rows = append(m.Rows, ui.Row(r.MenuButton()))
	return m
}

// eventsForModeratorScreen lists events below what keeps their posts from going out.
func eventsForModeratorScreen(r ui.Renderer, events []event.Event, problems []string) chat.Message {
	m := chat.Message{Embeds: eventList(r, events[:min(len(events), mostListed)])}
	if len(problems) > 0 {
		m.Rows = ui.Rows(ui.Row(r.Button("resend", chat.Primary, action.Resend)))
	}
	for _, e := range events {
		if e.Name = ui.Shorten(r.PlainName(e.Name), listedName); len(e.DeletedRoles) > 0 && len(problems) < mostProblems {
			problems = append(problems, deletedRoles(r, e))
		}
	}
	m.Content = ui.Lines(problems...)
	return m
}

// whichEventScreen asks a moderator to name one of the events that their command could mean.
func whichEventScreen(r ui.Renderer, events []event.Event) chat.Message {
	return chat.Message{Content: r.Say("refusal.which_event"), Embeds: eventList(r, events[:min(len(events), ui.PageSize)])}
}

// eventChoice offers an event as an option's value.
func eventChoice(r ui.Renderer, e event.Event) chat.Choice {
	number := strconv.FormatUint(e.ID, 10)
	return chat.Choice{Name: chat.Text{English: ui.Dotted("#"+number+" "+ui.Shorten(r.PlainName(e.Name), 40), stageName(r, e.Stage))}, Value: number}
}

// stageName tells an event from its repetitions, where a timestamp cannot be shown.
func stageName(r ui.Renderer, stage storage.Stage) string {
	switch stage {
	case storage.Pending:
		return r.Say("event.is_scheduled")
	case storage.Running:
		return r.Say("event.is_running")
	case storage.Finished:
		return r.Say("event.is_finished")
	}
	return r.Say("event.cancelled")
}
