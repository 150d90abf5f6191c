package render

import (
	"errors"
	"strings"
	"time"

	"mastermind/bot/internal/when"
	"mastermind/bot/internal/zones"
)

// BadZone says why a typed time zone was not found.
func (r Renderer) BadZone(typed string, err error) string {
	typed = escapeMarkdown(typed)
	switch several, ambiguous := errors.AsType[zones.AmbiguousError](err); {
	case ambiguous:
		return r.Say("setup.many_zones", "typed", typed, "zones", codeList(several.Zones))
	case errors.Is(err, zones.ErrOffset):
		return r.Say("setup.no_offset", "typed", typed)
	}
	return r.Say("setup.no_zone", "typed", typed)
}

// BadStart says why a typed moment could not be read in a zone.
func (r Renderer) BadStart(typed string, zone *time.Location, refusal when.Refusal) string {
	return r.badTime("moment", typed, zone.String(), refusal)
}

// BadDuration says why a typed length of time could not be read.
func (r Renderer) BadDuration(typed string, refusal when.Refusal) string {
	return r.badTime("length", typed, "", refusal)
}

// badTime words a refusal under a topic, which has a message for each cause.
func (r Renderer) badTime(topic, typed, zone string, refusal when.Refusal) string {
	detail := codeList(refusal.Detail)
	if refusal.Cause == when.UnknownWord {
		detail = escapeMarkdown(refusal.Detail[0]) // the user's own words
	}
	return r.Say(topic+"."+string(refusal.Cause), "typed", escapeMarkdown(typed), "zone", zone, "detail", detail)
}

// codeList shows names of the bot's own so that they can be copied.
func codeList(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }
