package eventui

import (
	"time"

	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/when"
)

// badStart says why a typed moment could not be read in a zone.
func badStart(r ui.Renderer, typed string, zone *time.Location, refusal when.Refusal) string {
	return badTime(r, "moment", typed, zone.String(), refusal)
}

// badDuration says why a typed length of time could not be read.
func badDuration(r ui.Renderer, typed string, refusal when.Refusal) string {
	return badTime(r, "length", typed, "", refusal)
}

// badTime words a refusal under a topic, which has a message for each cause.
func badTime(r ui.Renderer, topic, typed, zone string, refusal when.Refusal) string {
	detail := ui.CodeList(refusal.Detail)
	if refusal.Cause == when.UnknownWord {
		detail = ui.EscapeMarkdown(refusal.Detail[0]) // the user's own words
	}
	return r.Say(topic+"."+string(refusal.Cause), "typed", ui.EscapeMarkdown(typed), "zone", zone, "detail", detail)
}
