package render

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/text"
	"mastermind/bot/internal/zones"
)

// Setup shows a server's settings.
func (r Renderer) Setup(s app.Setup, texts *text.Catalogue) chat.Message {
	return r.setup(s, texts, "")
}

// SetupSaved shows the settings after a change, in which a zone may have been typed.
func (r Renderer) SetupSaved(s app.Setup, texts *text.Catalogue, typedZone string) chat.Message {
	m := r.setup(s, texts, typedZone)
	m.Content = r.Say("setup.saved")
	return m
}

func (r Renderer) setup(s app.Setup, texts *text.Catalogue, typedZone string) chat.Message {
	rules := func(choice app.Choice) string { return r.rulesName(choice.Mode, choice.Level) }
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
		"results", ifSet(s.Results != 0, channelMention(s.Results)), "organiser", ifSet(s.Organiser != 0, roleMention(s.Organiser)))
	live := dotted(r.SayOr("choice.board."+s.Live.Ranking.String(), ""), channelMention(s.Live.Channel))
	server = lines(server, r.Say("setup.winners", "daily", ifSet(s.DailyRole != 0, roleMention(s.DailyRole)),
		"champion", ifSet(s.ChampionRole != 0, roleMention(s.ChampionRole)), "live", ifSet(s.Live.Channel != 0, live)))
	channel := r.Say("setup.channel", "channel", channelMention(s.Channel), "games", r.Say("choice.games."+string(s.Access)),
		"cooldown", ifSet(s.Cooldown > 0, r.duration(s.Cooldown)), "alternate", ifSet(s.Alternate, r.Say("setup.on")))
	if offset, fixed := zones.FixedOffset(s.Zone); fixed {
		server = lines(server, small(r.Say("setup.fixed_zone", "offset", offset)))
	} else if s.Zone == "UTC" && strings.Contains(strings.ToUpper(typedZone), "GMT") { // often meant as British time
		server = lines(server, small(r.Say("setup.fixed_zone", "offset", "UTC")))
	}
	if s.Today != s.Daily {
		server = lines(server, small(r.Say("setup.daily_kept", "rules", rules(s.Today))))
	}
	return chat.Message{Embeds: []chat.Embed{{Title: r.Say("setup.title"), Color: colorPlaying, Description: paragraphs(server, lines(channel, r.whoseRules(s)))}}}
}

// SetupNote is a setup command as the log shows it. Its values are choices, numbers and IDs, or a zone's name that was found.
func SetupNote(command string, options map[string]string) string {
	_, subcommand, _ := strings.Cut(command, " ")
	parts := []string{subcommand}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		value := escapeMarkdown(options[name])
		switch id, _ := strconv.ParseUint(options[name], 10, 64); name {
		case "channel":
			value = channelMention(id)
		case "role":
			value = roleMention(id)
		}
		parts = append(parts, name+": "+value)
	}
	return strings.Join(parts, " ")
}
