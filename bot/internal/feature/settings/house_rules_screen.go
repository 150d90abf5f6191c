package settings

import (
	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// houseRulesScreen lists the server's house rules, and those of every channel that has its own.
func houseRulesScreen(r ui.Renderer, all AllHouseRules, said string) chat.Message {
	var own []string
	for _, channel := range all.Channels {
		own = append(own, ui.Dotted(ui.ChannelMention(channel.Channel), briefRules(r, channel.HouseRules)))
	}
	if all.Others > 0 {
		own = append(own, r.Say("inspect.others", "count", r.Number(all.Others)))
	}
	channels := ui.Small(r.Say("house.no_overrides"))
	if len(own) > 0 {
		channels = ui.Lines(ui.Bold(r.Say("house.overrides")), ui.Lines(own...))
	}
	server := ui.Lines(ui.Bold(r.Say("form.whole_server")), briefRules(r, all.Server))
	return chat.Message{
		Content: ui.Lines(said, ui.Titled(r.Say("house.title"), ui.Paragraphs(server, channels))),
		Rows: ui.Rows(
			ui.Row(formButton(r, serverForm, Place{Channel: board.WholeServer}), r.Button("other_channel", chat.Primary, action.PickChannel)),
			ui.Row(r.Button("back", chat.Plain, action.Setup)),
		),
	}
}

// briefRules leaves out the rules that are off.
func briefRules(r ui.Renderer, house storage.HouseRules) string {
	parts := []string{r.Say("house.games_" + accessName(house.Access))}
	if house.Cooldown > 0 {
		parts = append(parts, r.Say("house.cooldown", "duration", r.Duration(house.Cooldown)))
	}
	if house.Alternate {
		parts = append(parts, r.Say("house.alternate"))
	}
	return ui.Dotted(parts...)
}

// whoseRules says whether a channel's house rules are its own.
func whoseRules(r ui.Renderer, s Setup) string {
	if s.OwnRules {
		return ui.Small(r.Say("house.own"))
	}
	return ui.Small(r.Say("house.inherited"))
}

// notAChannel refuses a category as the place for house rules.
func notAChannel(r ui.Renderer, category uint64) string {
	return r.Say("house.category", "channel", ui.ChannelMention(category))
}
