package settings

import (
	"cmp"
	"errors"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/zones"
	"mastermind/storage"
)

// panelScreen shows a server's settings by group, below what has just been done and what is amiss.
func panelScreen(r ui.Renderer, s Setup, texts *text.Catalogue, said string, problems []string) chat.Message {
	line := func(field, value string) string {
		return r.Say("setup.line", "field", r.FieldLabel(field), "value", cmp.Or(value, r.Say("setup.none")))
	}
	chosen := func(field string, id uint64, mention func(uint64) string) string {
		if id == 0 {
			return line(field, "")
		}
		return line(field, mention(id))
	}
	group := func(form string, lines ...string) string {
		return ui.Lines(ui.Bold(r.Say("form."+form)), ui.Lines(lines...))
	}
	rules := func(choice storage.Choice) string { return r.FullRulesName(choice.Mode, choice.Level) }
	var fixedZone, dailyKept, byChat string
	if offset, fixed := zones.FixedOffset(s.Zone); fixed {
		fixedZone = r.Say("setup.fixed_zone", "offset", offset)
	}
	if s.Today != s.Daily {
		dailyKept = r.Say("setup.daily_kept", "rules", rules(s.Today))
	}
	if s.GuessByChat {
		byChat = r.Say("setup.on")
	} else if s.BareCodes {
		byChat = r.Say("setup.on_as_in", "channel", ui.ChannelMention(s.Parent))
	}
	live := func(channel uint64) string {
		return ui.Dotted(ui.ChannelMention(channel), r.SayOr("choice.board."+rank.LeaderboardName(s.Live.Ranking), ""))
	}
	for _, problem := range problems {
		said = ui.Lines(said, r.Emoji("⚠️")+problem)
	}
	return chat.Message{
		Content: ui.Lines(said, ui.Titled(r.Say("setup.title"), ui.Paragraphs(
			group(generalForm, line("zone", s.Zone), ui.Small(fixedZone), line("language", languageName(r, texts, cmp.Or(s.Language, autoLanguage))), r.Say("setup.default", "rules", rules(s.Default))),
			group(channelsForm, chosen("alerts_channel", s.Alerts, ui.ChannelMention), chosen("results_channel", s.Results, ui.ChannelMention), chosen("live_channel", s.Live.Channel, live)),
			group(rolesForm, chosen("organiser_role", s.Organiser, ui.RoleMention), chosen("daily_role", s.DailyRole, ui.RoleMention), chosen("champion_role", s.ChampionRole, ui.RoleMention)),
			group(dailyForm, rules(s.Daily), ui.Small(dailyKept)),
			group(channelForm, ui.Dotted(ui.ChannelMention(s.Channel), briefRules(r, s.HouseRules)), line("chat", byChat), whoseRules(r, s)),
		))),
		Rows: ui.Rows(
			ui.Row(formButton(r, generalForm, s.Place), formButton(r, channelsForm, s.Place), formButton(r, rolesForm, s.Place)),
			ui.Row(formButton(r, dailyForm, s.Place), formButton(r, channelForm, s.Place)),
			ui.Row(r.Button("house_rules", chat.Plain, action.HouseRules), r.Button("ask_reset", chat.Plain, action.AskReset)),
			ui.Row(r.Button("new_event", chat.Success, action.NewEvent, "0")),
		),
	}
}

// savedText confirms a form, in which a zone may have been typed.
func savedText(r ui.Renderer, s Setup, typedZone string) string {
	if s.Zone == "UTC" && strings.Contains(strings.ToUpper(typedZone), "GMT") { // often meant as British time
		return ui.Lines(r.Say("setup.saved"), ui.Small(r.Say("setup.fixed_zone", "offset", "UTC")))
	}
	return r.Say("setup.saved")
}

// recapOfferScreen asks a manager whether the recap should go to the channel that they are in.
func recapOfferScreen(r ui.Renderer, channel uint64) chat.Message {
	return chat.Message{
		Content: ui.Lines(r.Say("recap.offer", "channel", ui.ChannelMention(channel)), ui.Small(r.Say("recap.offer_once"))),
		Rows:    ui.Rows(ui.Row(r.Button("post_recaps", chat.Success, action.Recaps))),
	}
}

// recapsOnScreen says where the recap goes, and what else a manager may want.
func recapsOnScreen(r ui.Renderer, s Setup) chat.Message {
	return chat.Message{Content: ui.Lines(r.Say("recap.on", "channel", ui.ChannelMention(s.Results), "zone", s.Zone), ui.Small(r.Say("recap.on_more")))}
}

// badZone says why a typed time zone was not found.
func badZone(r ui.Renderer, typed string, err error) string {
	const mostSuggested = 5
	shown, similar := ui.EscapeMarkdown(typed), zones.Suggest(typed, mostSuggested)
	switch several, ambiguous := errors.AsType[zones.AmbiguousError](err); {
	case ambiguous:
		return r.Say("setup.many_zones", "typed", shown, "zones", ui.CodeList(several.Zones))
	case errors.Is(err, zones.ErrOffset):
		return r.Say("setup.no_offset", "typed", shown)
	case len(similar) > 0:
		return r.Say("setup.no_zone", "typed", shown) + " " + r.Say("setup.similar_zones", "zones", ui.CodeList(similar))
	}
	return r.Say("setup.no_zone", "typed", shown)
}
