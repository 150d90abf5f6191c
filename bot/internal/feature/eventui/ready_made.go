package eventui

import (
	"slices"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/ui"
)

// readyMade is an event that lacks only its time. Its name is the message "ready.<key>", and its line "ready.<key>_about".
type readyMade struct {
	key string
	answers
}

func readyMadeEvents() []readyMade {
	return []readyMade{
		{"quick", answers{"duration": "15m", "boards": "3", "repeat": never, "start": ""}},
		{"weekly", answers{"duration": "1d", "boards": "5", "repeat": "weekly"}},
		{"league", answers{"duration": oneMonth, "boards": "20", "repeat": "monthly"}},
	}
}

// copyOf leaves out the start, and the roles that have been deleted. Where that leaves one team, it has sides instead.
func copyOf(e event.Event) answers {
	a := answersOf(e)
	for _, option := range e.DeletedRoles {
		a[option] = ""
	}
	if len(strings.Fields(shownAnswers(a)["teams"])) == 1 {
		for i := range event.MaxTeams {
			a[event.TeamOption(i)] = ""
		}
	}
	delete(a, "start")
	return a
}

// mostCopies is how many of the latest events are offered. Any other has Copy on its panel.
const mostCopies = 4

// readyMadeScreen offers starting points for a new event, or for a draft unless that is 0.
func readyMadeScreen(r ui.Renderer, earlier []event.Event, draft uint64) chat.Message {
	var lines, names []string
	var own, copies []chat.Button
	for _, ready := range readyMadeEvents() {
		name := r.Say("ready." + ready.key)
		lines = append(lines, ui.Lines(ui.Bold(name), r.Say("ready."+ready.key+"_about")))
		own = append(own, chat.Button{ID: action.StartFrom.ID(action.IDArg(draft), ready.key), Label: name, Style: chat.Primary})
	}
	for _, e := range earlier {
		if len(copies) < mostCopies && !slices.Contains(names, e.Name) {
			button := copyButton(r, e, draft)
			button.Label = r.Say("ready.copy", "name", ui.Shorten(r.PlainName(e.Name), buttonName))
			names, copies = append(names, e.Name), append(copies, button)
		}
	}
	last := r.Button("blank_event", chat.Plain, action.StartFrom, "0", "")
	if draft != 0 {
		last = r.Button("back", chat.Plain, action.Preview, action.IDArg(draft))
	}
	return chat.Message{Content: ui.Paragraphs(lines...), Rows: slices.Concat(ui.Rows(own), slices.Collect(slices.Chunk(copies, 2)), ui.Rows(ui.Row(last)))}
}

func copyButton(r ui.Renderer, e event.Event, draft uint64) chat.Button {
	return r.Button("copy_event", chat.Plain, action.StartFrom, action.IDArg(draft), "", action.IDArg(e.ID))
}
