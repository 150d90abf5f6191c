package settings

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// The panel's forms. Each is called "form.<name>".
const (
	generalForm  = "general"
	channelForm  = "this_channel"
	channelsForm = "channels"
	rolesForm    = "roles"
	dailyForm    = "daily"
	serverForm   = "whole_server"
)

const (
	autoLanguage = "auto"
	longestZone  = 64
)

// accessNames is in the order of storage.Access, which starts at 1.
func accessNames() []string { return []string{"allowed", "moderators", "off"} }

func accessName(a storage.Access) string { return accessNames()[max(a, storage.OpenAccess)-1] }

func setupForm(r ui.Renderer, name string, s Setup, texts *text.Catalogue) (chat.Modal, error) {
	choice := s.Default
	if name == dailyForm {
		choice = s.Daily
	}
	f := ui.Form{Renderer: r, Values: map[string]string{
		"zone": s.Zone, "language": cmp.Or(s.Language, autoLanguage), "mode": string(choice.Mode), "level": string(choice.Level),
		"alerts_channel": ui.IDValue(s.Alerts), "results_channel": ui.IDValue(s.Results), "live_channel": ui.IDValue(s.Live.Channel),
		"board":          rank.LeaderboardName(cmp.Or(s.Live.Ranking, storage.SeasonRanking)),
		"organiser_role": ui.IDValue(s.Organiser), "daily_role": ui.IDValue(s.DailyRole), "champion_role": ui.IDValue(s.ChampionRole),
		"games": accessName(s.Access), "cooldown": strconv.Itoa(int(s.Cooldown.Seconds())), "alternate": strconv.FormatBool(s.Alternate),
		"chat": strconv.FormatBool(s.GuessByChat), "follow": "false",
	}}
	house := []chat.Input{f.Choose("games", accessNames()...), f.Cooldown(), f.Field("alternate", chat.BooleanOption)}
	var inputs []chat.Input
	switch name {
	case generalForm:
		languages := []string{autoLanguage}
		for _, l := range texts.Languages() {
			languages = append(languages, l.Tag)
		}
		language := f.ChooseNamed("language", languages, func(tag string) string { return languageName(r, texts, tag) })
		inputs = append([]chat.Input{f.Text("zone", longestZone), language}, f.Rules()...)
	case dailyForm:
		inputs = f.Rules()
	case channelsForm:
		inputs = []chat.Input{
			f.Optional("alerts_channel", chat.ChannelOption), f.Optional("results_channel", chat.ChannelOption),
			f.Optional("live_channel", chat.ChannelOption), f.Choose("board", router.RankingNames()...),
		}
	case rolesForm:
		inputs = []chat.Input{f.Optional("organiser_role", chat.RoleOption), f.Optional("daily_role", chat.RoleOption), f.Optional("champion_role", chat.RoleOption)}
	case serverForm:
		inputs = house
	case channelForm:
		if s.GuessByChat || !s.BareCodes { // a thread that has it from its channel cannot switch it off
			inputs = []chat.Input{f.Field("chat", chat.BooleanOption)}
		}
		if inputs = append(inputs, house...); s.OwnRules {
			inputs = append(inputs, f.Field("follow", chat.BooleanOption))
		}
	default:
		return chat.Modal{}, core.Outdated
	}
	return chat.Modal{Title: r.Say("form." + name), Inputs: inputs}, nil
}

func languageName(r ui.Renderer, texts *text.Catalogue, tag string) string {
	if tag == autoLanguage {
		return r.Say("setup.auto_language")
	}
	return texts.For(tag).Say("language.name")
}

func formButton(r ui.Renderer, name string, place Place) chat.Button {
	return chat.Button{ID: action.SetupForm.ID(action.IDArg(place.Channel), action.IDArg(place.Parent), name), Label: r.Say("form." + name), Style: chat.Primary}
}

func channelQuestion(r ui.Renderer) chat.Modal {
	channel := ui.Form{Renderer: r}.Field("channel", chat.ChannelOption)
	channel.AnyChannel = true
	return chat.Modal{Title: r.Say("button.other_channel"), Inputs: []chat.Input{channel}}
}

// setupNote is a form's changes as the log shows them. Its values are choices, numbers and IDs, or a zone's name that was found.
func setupNote(form string, channel uint64, changed map[string]string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(changed)) {
		value := ui.EscapeMarkdown(changed[name])
		switch id, _ := strconv.ParseUint(changed[name], 10, 64); {
		case value == "":
			value = "off"
		case strings.HasSuffix(name, "_channel"):
			value = ui.ChannelMention(id)
		case strings.HasSuffix(name, "_role"):
			value = ui.RoleMention(id)
		}
		parts = append(parts, strings.ReplaceAll(name, "_", " ")+": "+value)
	}
	switch note := strings.Join(parts, ", "); form {
	case channelForm:
		return ui.ChannelMention(channel) + " " + note
	case dailyForm:
		return dailyForm + " " + note
	default:
		return note
	}
}
