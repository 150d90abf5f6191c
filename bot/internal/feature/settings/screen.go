package settings

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/ui"
	"mastermind/bot/internal/zones"
	"mastermind/storage"
)

// setupScreen shows a server's settings.
func setupScreen(r ui.Renderer, s Setup, texts *text.Catalogue) chat.Message {
	return setupMessage(r, s, texts, "")
}

// setupSavedScreen shows the settings after a change, in which a zone may have been typed.
func setupSavedScreen(r ui.Renderer, s Setup, texts *text.Catalogue, typedZone string) chat.Message {
	m := setupMessage(r, s, texts, typedZone)
	m.Content = r.Say("setup.saved")
	return m
}

func setupMessage(r ui.Renderer, s Setup, texts *text.Catalogue, typedZone string) chat.Message {
	rules := func(choice storage.Choice) string { return r.RulesName(choice.Mode, choice.Level) }
	ifSet := func(set bool, value string) string {
		if set {
			return value
		}
		return r.Say("setup.none")
	}
	language := r.Say("setup.auto_language")
	if s.Language != "" {
		language = texts.For(s.Language).Say("language.name")
	}
	server := r.Say("setup.server", "zone", s.Zone, "language", language, "default", rules(s.Default), "daily", rules(s.Daily),
		"results", ifSet(s.Results != 0, ui.ChannelMention(s.Results)), "organiser", ifSet(s.Organiser != 0, ui.RoleMention(s.Organiser)))
	live := ui.Dotted(r.SayOr("choice.board."+rank.LeaderboardName(s.Live.Ranking), ""), ui.ChannelMention(s.Live.Channel))
	server = ui.Lines(server, r.Say("setup.winners", "daily", ifSet(s.DailyRole != 0, ui.RoleMention(s.DailyRole)),
		"champion", ifSet(s.ChampionRole != 0, ui.RoleMention(s.ChampionRole)), "live", ifSet(s.Live.Channel != 0, live)))
	channel := r.Say("setup.channel", "channel", ui.ChannelMention(s.Channel), "games", r.Say("choice.games."+accessName(s.Access)),
		"cooldown", ifSet(s.Cooldown > 0, r.Duration(s.Cooldown)), "alternate", ifSet(s.Alternate, r.Say("setup.on")))
	if offset, fixed := zones.FixedOffset(s.Zone); fixed {
		server = ui.Lines(server, ui.Small(r.Say("setup.fixed_zone", "offset", offset)))
	} else if s.Zone == "UTC" && strings.Contains(strings.ToUpper(typedZone), "GMT") { // often meant as British time
		server = ui.Lines(server, ui.Small(r.Say("setup.fixed_zone", "offset", "UTC")))
	}
	if s.Today != s.Daily {
		server = ui.Lines(server, ui.Small(r.Say("setup.daily_kept", "rules", rules(s.Today))))
	}
	return chat.Message{Embeds: []chat.Embed{{Title: r.Say("setup.title"), Color: ui.ColorPlaying, Description: ui.Paragraphs(server, ui.Lines(channel, whoseRules(r, s)))}}}
}

// setupNote is a setup command as the log shows it. Its values are choices, numbers and IDs, or a zone's name that was found.
func setupNote(command string, options map[string]string) string {
	_, subcommand, _ := strings.Cut(command, " ")
	parts := []string{subcommand}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		value := ui.EscapeMarkdown(options[name])
		switch id, _ := strconv.ParseUint(options[name], 10, 64); name {
		case "channel":
			value = ui.ChannelMention(id)
		case "role":
			value = ui.RoleMention(id)
		}
		parts = append(parts, name+": "+value)
	}
	return strings.Join(parts, " ")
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
	typed = ui.EscapeMarkdown(typed)
	switch several, ambiguous := errors.AsType[zones.AmbiguousError](err); {
	case ambiguous:
		return r.Say("setup.many_zones", "typed", typed, "zones", ui.CodeList(several.Zones))
	case errors.Is(err, zones.ErrOffset):
		return r.Say("setup.no_offset", "typed", typed)
	}
	return r.Say("setup.no_zone", "typed", typed)
}
