package bot

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/zones"
	"mastermind/game"
	"mastermind/storage"
)

const (
	mostChoices  = 25
	autoLanguage = "auto"
	// conductCommand is the one whose channel option says what it is about, and is no value to set.
	conductCommand = "mastermind-setup channel"
)

// accessNames are in the order of storage.Access, which starts at 1.
func accessNames() []string { return []string{"allowed", "moderators", "off"} }

func (r *router) setupFeature() feature {
	languages := []chat.Choice{{Name: r.translated("setup.auto_language"), Value: autoLanguage}}
	for _, l := range r.texts.Languages() {
		languages = append(languages, chat.Choice{Name: chat.Text{English: l.Say("language.name")}, Value: l.Tag})
	}
	off := option{name: "off", about: "off", kind: chat.BooleanOption}
	return feature{commands: []command{
		{path: "mastermind-setup show", run: r.configure(nil)},
		{path: "mastermind-setup timezone", run: r.configure(setZone), complete: completeZone, options: []option{
			{name: "zone", about: "zone", kind: chat.StringOption, required: true, autocomplete: true, min: 1, max: 64},
		}},
		{path: "mastermind-setup language", run: r.configure(setLanguage), options: []option{
			{name: "language", about: "language", kind: chat.StringOption, required: true, named: languages},
		}},
		{path: "mastermind-setup defaults", run: r.configure(setDefaults), options: []option{modeOption(), levelOption()}},
		{path: "mastermind-setup daily", run: r.configure(setDaily), options: []option{modeOption(), levelOption()}},
		{path: "mastermind-setup results", run: r.setResults, options: []option{{name: "channel", about: "results", kind: chat.ChannelOption}, off}},
		{path: "mastermind-setup organiser", run: r.configure(setOrganiser), options: []option{{name: "role", about: "organiser", kind: chat.RoleOption}, off}},
		{path: conductCommand, run: r.configure(setConduct), options: []option{
			{name: "channel", about: "channel", kind: chat.ChannelOption},
			{name: "games", about: "games", kind: chat.StringOption, choices: accessNames()},
			cooldownOption("cooldown"),
			{name: "alternate", about: "alternate", kind: chat.BooleanOption},
		}},
	}}
}

func cooldownOption(about string) option {
	return option{name: "cooldown", about: about, kind: chat.IntegerOption, max: int(app.MaxCooldown.Seconds())}
}

// configure makes a handler of a change to the settings. Without options, it only shows them.
func (r *router) configure(change func(*call, *app.Setup) error) handler {
	return func(ctx context.Context, c *call) (chat.Reply, error) {
		channel, values := c.Channel, len(c.Options)
		if c.Command == conductCommand && c.id("channel") != 0 {
			channel, values = c.id("channel"), values-1
		}
		if change == nil || values == 0 {
			setup, err := r.app.Setup(ctx, c.caller, channel)
			return chat.Reply{Message: c.own().setup(setup, c, ""), Private: true}, err
		}
		setup, err := r.app.Configure(ctx, c.caller, channel, asTyped(c), func(s *app.Setup) error { return change(c, s) })
		if err != nil {
			return chat.Reply{}, err
		}
		return aside(c.own().setup(setup, c, c.own().Say("setup.saved")))
	}
}

// asTyped is a setup command for the log. Its values are choices, numbers and IDs, or a zone's name that was found.
func asTyped(c *call) string {
	_, subcommand, _ := strings.Cut(c.Command, " ")
	parts := []string{subcommand}
	for _, name := range slices.Sorted(maps.Keys(c.Options)) {
		value := inert(c.Options[name])
		switch name {
		case "channel":
			value = channelMention(c.id(name))
		case "role":
			value = roleMention(c.id(name))
		}
		parts = append(parts, name+": "+value)
	}
	return strings.Join(parts, " ")
}

func setZone(c *call, s *app.Setup) error {
	zone, err := zones.Find(c.Options["zone"])
	typed := inert(c.Options["zone"])
	switch several, ambiguous := errors.AsType[zones.AmbiguousError](err); {
	case ambiguous:
		return objection(c.own().Say("setup.many_zones", "typed", typed, "zones", codeList(several.Zones)))
	case errors.Is(err, zones.ErrOffset):
		return objection(c.own().Say("setup.no_offset", "typed", typed))
	case err != nil:
		return objection(c.own().Say("setup.no_zone", "typed", typed))
	}
	s.Zone = zone.String()
	return nil
}

func completeZone(_ context.Context, c *call) (reply chat.Reply, _ error) {
	for _, name := range zones.Suggest(c.Options["zone"], mostChoices) {
		reply.Choices = append(reply.Choices, chat.Choice{Name: chat.Text{English: name}, Value: name})
	}
	return reply, nil
}

func setLanguage(c *call, s *app.Setup) error {
	if s.Language = ""; c.Options["language"] != autoLanguage {
		s.Language = c.texts.For(c.Options["language"]).Tag
	}
	return nil
}

func setDefaults(c *call, s *app.Setup) error {
	s.Default = app.Merge(c.choice(), s.Default)
	return nil
}

func setDaily(c *call, s *app.Setup) error {
	s.Daily = app.Merge(c.choice(), s.Daily)
	return nil
}

// replaced is a role or channel after a command that may name a new one, or turn it off.
func (c *call) replaced(option string, old uint64) uint64 {
	if c.Options["off"] == "true" {
		return 0
	}
	return cmp.Or(c.id(option), old)
}

func setOrganiser(c *call, s *app.Setup) error {
	if s.Organiser = c.replaced("role", s.Organiser); s.Organiser == c.Guild {
		return objection(c.own().Say("setup.everyone"))
	}
	return nil
}

func (r *router) setResults(ctx context.Context, c *call) (chat.Reply, error) {
	if channel := c.replaced("channel", 0); channel != 0 && c.caller.Manages {
		if err := r.checkAccess(ctx, c, channel); err != nil {
			return chat.Reply{}, err
		}
	}
	return r.configure(func(c *call, s *app.Setup) error {
		s.Results = c.replaced("channel", s.Results)
		return nil
	})(ctx, c)
}

func setConduct(c *call, s *app.Setup) error {
	if i := slices.Index(accessNames(), c.Options["games"]); i >= 0 {
		s.Conduct.Access = storage.Access(i + 1)
	}
	if alternate, given := c.Options["alternate"]; given {
		s.Conduct.Alternate = alternate == "true"
	}
	s.Conduct.Cooldown = time.Duration(c.integer("cooldown", int(s.Conduct.Cooldown.Seconds()))) * time.Second
	return nil
}

func (v voice) setup(s app.Setup, c *call, note string) chat.Message {
	rules := func(choice storage.Choice) string {
		return v.rulesName(cmp.Or(choice.Mode, game.Animals), cmp.Or(choice.Level, game.High))
	}
	ifSet := func(set bool, value string) string {
		if set {
			return value
		}
		return v.Say("setup.none")
	}
	language := v.Say("setup.auto_language")
	if s.Language != "" {
		language = c.texts.For(s.Language).Say("language.name")
	}
	server := v.Say("setup.server", "zone", cmp.Or(s.Zone, "UTC"), "language", language, "default", rules(s.Default), "daily", rules(s.Daily),
		"results", ifSet(s.Results != 0, channelMention(s.Results)), "organiser", ifSet(s.Organiser != 0, roleMention(s.Organiser)))
	channel := v.Say("setup.channel", "channel", channelMention(s.Channel), "games", v.Say("choice.games."+accessNames()[max(s.Conduct.Access, 1)-1]),
		"cooldown", ifSet(s.Conduct.Cooldown > 0, v.duration(s.Conduct.Cooldown)), "alternate", ifSet(s.Conduct.Alternate, v.Say("setup.on")))
	if offset, fixed := zones.FixedOffset(s.Zone); fixed {
		server = lines(server, small(v.Say("setup.fixed_zone", "offset", offset)))
	} else if s.Zone == "UTC" && strings.Contains(strings.ToUpper(c.Options["zone"]), "GMT") { // often meant as British time
		server = lines(server, small(v.Say("setup.fixed_zone", "offset", "UTC")))
	}
	if rules(s.Today) != rules(s.Daily) {
		server = lines(server, small(v.Say("setup.daily_kept", "rules", rules(s.Today))))
	}
	return chat.Message{Content: note, Embeds: []chat.Embed{{Title: v.Say("setup.title"), Color: colorPlaying, Description: paragraphs(server, channel)}}}
}
