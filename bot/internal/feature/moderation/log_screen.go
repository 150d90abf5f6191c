package moderation

import (
	"strconv"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/ui"
)

// logScreen shows a page of what moderators did.
func logScreen(r ui.Renderer, log Log) chat.Message {
	var out []string
	for _, d := range log.Entries {
		did := r.Say("log."+d.Action, "event", "#"+strconv.FormatUint(d.Event, 10), "player", r.ShortName(d.Target, ui.ListedName),
			"points", r.Signed(d.Amount), "round", strconv.Itoa(d.Amount), "duration", r.Duration(time.Duration(d.Amount)*time.Second))
		out = append(out, ui.Lines(ui.Small(ui.Dotted(ui.Absolute(d.At), r.ShortName(d.By, ui.ListedName))), ui.Dotted(did, logNote(d))))
	}
	if len(out) == 0 {
		out = append(out, r.Say("log.none"))
	}
	return chat.Message{
		Content: ui.Titled(r.Say("log.title"), ui.Lines(out...), r.PageOf(log.Paging)),
		Rows:    ui.Rows(r.Pager(log.Paging, action.Log)),
	}
}

func logNote(d LogEntry) string {
	switch d.Action {
	case "setup": // it is markup already
		return d.Note
	case "create", "edit": // an event's name, or those of options
		return ui.EscapeMarkdown(ui.Shorten(d.Note, core.MaxReason))
	}
	return ui.Prose(d.Note)
}
