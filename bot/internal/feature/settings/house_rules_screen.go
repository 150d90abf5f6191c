package render

import (
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// HouseRules lists the server's house rules, and those of every channel that has its own.
func (r Renderer) HouseRules(all app.AllHouseRules, saved bool) chat.Message {
	var own []string
	for _, channel := range all.Channels {
		own = append(own, dotted(channelMention(channel.Channel), r.briefRules(channel.HouseRules)))
	}
	if all.Others > 0 {
		own = append(own, r.Say("inspect.others", "count", r.Number(all.Others)))
	}
	channels := small(r.Say("house.no_overrides"))
	if len(own) > 0 {
		channels = lines(bold(r.Say("house.overrides")), lines(own...), small(r.Say("house.how_to_reset")))
	}
	server := lines(bold(r.Say("house.server")), r.briefRules(all.Server))
	m := chat.Message{Embeds: []chat.Embed{{Title: r.Say("house.title"), Color: colorPlaying, Description: paragraphs(server, channels)}}}
	if saved {
		m.Content = r.Say("setup.saved")
	}
	return m
}

// briefRules leaves out the rules that are off.
func (r Renderer) briefRules(house app.HouseRules) string {
	parts := []string{r.Say("house.games_" + string(house.Access))}
	if house.Cooldown > 0 {
		parts = append(parts, r.Say("house.cooldown", "duration", r.duration(house.Cooldown)))
	}
	if house.Alternate {
		parts = append(parts, r.Say("house.alternate"))
	}
	return dotted(parts...)
}

// whoseRules says whether a channel's house rules are its own, and where all of them are listed.
func (r Renderer) whoseRules(s app.Setup) string {
	if s.OwnRules {
		return small(r.Say("house.own"))
	}
	return small(r.Say("house.inherited"))
}

// NotAChannel refuses a category as the place for house rules.
func (r Renderer) NotAChannel(category uint64) string {
	return r.Say("house.category", "channel", channelMention(category))
}
