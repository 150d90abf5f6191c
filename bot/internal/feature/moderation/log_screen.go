package render

import (
	"strconv"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Log shows a page of what moderators did.
func (r Renderer) Log(log app.Log) chat.Message {
	var out []string
	for _, d := range log.Entries {
		did := r.Say("log."+d.Action, "event", "#"+strconv.FormatUint(d.Event, 10), "player", r.shortName(d.Target, reviewName),
			"points", r.signed(d.Amount), "round", strconv.Itoa(d.Amount), "duration", r.duration(time.Duration(d.Amount)*time.Second))
		out = append(out, lines(small(dotted(absolute(d.At), r.shortName(d.By, reviewName))), dotted(did, logNote(d))))
	}
	if len(out) == 0 {
		out = append(out, r.Say("log.none"))
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("log.title"), Color: colorPlaying, Description: lines(out...), Footer: r.pageOf(log.Number, log.Pages)}},
		Rows:   rows(r.pager(log.Number, log.Pages, action.Log)),
	}
}

func logNote(d app.LogEntry) string {
	switch d.Action {
	case "setup": // it is markup already
		return d.Note
	case "create", "edit": // an event's name, or those of options
		return escapeMarkdown(shorten(d.Note, app.MaxReason))
	}
	return prose(d.Note)
}
