package eventui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

const (
	listedName    = 24 // characters, so that a full list of events fits a message
	buttonName    = 16
	mostProblems  = 6 // they must fit a message's content
	listedWinners = 3
)

func eventList(r ui.Renderer, events []event.Listed) string {
	var out []string
	for _, e := range events {
		out = append(out, ui.Lines(
			ui.Dotted("`"+eventNumber(e.Event)+"` "+ui.Bold(r.ShortName(e.Name, listedName)), wonBy(r, e)),
			ui.Small(ui.Dotted(eventState(r, e.Event), ui.ChannelMention(e.Channel))),
		))
	}
	if len(out) == 0 {
		out = append(out, r.Say("event.none"))
	}
	return ui.Titled(r.Say("choice.board.events"), ui.Lines(out...))
}

func eventNumber(e event.Event) string { return "#" + strconv.FormatUint(e.ID, 10) }

// wonBy is empty for an event that nobody has won.
func wonBy(r ui.Renderer, e event.Listed) string {
	var names []string
	for _, name := range e.Winners[:min(len(e.Winners), listedWinners)] {
		names = append(names, r.ShortName(name, ui.ListedName))
	}
	if len(e.Winners) > listedWinners {
		names = append(names, "…")
	}
	if winners := cmp.Or(teamList(r, e.WinningTeams), strings.Join(names, ", ")); winners != "" {
		return r.Say("event.won_by", "names", winners)
	}
	return ""
}

func pager(r ui.Renderer, page event.Page, a action.Action) []chat.Button {
	paging := ui.Paging{Number: page.Number, Pages: page.Number + 1}
	if page.More {
		paging.Pages++
	}
	return r.Pager(paging, a)
}

// eventsScreen is the players' list, in the menu.
func eventsScreen(r ui.Renderer, page event.Page) chat.Message {
	var buttons []chat.Button
	for _, e := range page.Events {
		add := func(b chat.Button) {
			b.Label += " " + eventNumber(e.Event)
			buttons = append(buttons, b)
		}
		switch e.Stage {
		case storage.Pending:
			add(joinButton(r, e.Event))
		case storage.Running:
			add(playButton(r, e.ID))
			add(standingsButton(r, e.ID))
		case storage.Finished:
			add(standingsButton(r, e.ID))
		}
	}
	return chat.Message{Content: eventList(r, page.Events), Rows: append(inFourRows(buttons), append(pager(r, page, action.Events), r.MenuButton()))}
}

// inFourRows puts two buttons in a row, as a phone has room for, unless there are too many for that.
func inFourRows(buttons []chat.Button) [][]chat.Button {
	return slices.Collect(slices.Chunk(buttons, max(2, (len(buttons)+3)/4)))
}

// eventsForModeratorScreen leads to each event's panel, below what keeps posts from going out.
func eventsForModeratorScreen(r ui.Renderer, page event.Page, problems []string) chat.Message {
	last := append(pager(r, page, action.EventList), r.Button("new_event", chat.Success, action.NewEvent, "0"))
	if len(problems) > 0 {
		last = append(last, r.Button("resend", chat.Primary, action.Resend))
	}
	var panels []chat.Button
	for _, e := range page.Events {
		panels = append(panels, chat.Button{ID: action.EventPanel.ID(action.IDArg(e.ID)), Label: eventNumber(e.Event) + " " + ui.Shorten(r.PlainName(e.Name), buttonName)})
		if e.Name = ui.Shorten(r.PlainName(e.Name), listedName); len(e.DeletedRoles) > 0 && len(problems) < mostProblems {
			problems = append(problems, deletedRoles(r, e.Event))
		}
	}
	return chat.Message{Content: ui.Lines(ui.Lines(problems...), eventList(r, page.Events)), Rows: append(inFourRows(panels), last)}
}

// whichEventScreen asks a moderator to name one of the events that their command could mean.
func whichEventScreen(r ui.Renderer, events []event.Event) chat.Message {
	var listed []event.Listed
	for _, e := range events[:min(len(events), ui.PageSize)] {
		listed = append(listed, event.Listed{Event: e})
	}
	return chat.Message{Content: ui.Lines(r.Say("refusal.which_event"), eventList(r, listed))}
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
