package handler

import (
	"cmp"
	"context"
	"slices"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/render"
	"mastermind/bot/internal/zones"
)

const (
	mostChoices    = 25
	autoLanguage   = "auto"
	resultsCommand = "mastermind-setup results"
	// houseRulesCommand is the one whose channel option says what it is about, and is no value to set.
	houseRulesCommand = "mastermind-setup channel"
)

func (r *Router) setupFeature() feature {
	languages := []chat.Choice{{Name: r.translated("setup.auto_language"), Value: autoLanguage}}
	for _, l := range r.texts.Languages() {
		languages = append(languages, chat.Choice{Name: chat.Text{English: l.Say("language.name")}, Value: l.Tag})
	}
	off := option{name: "off", about: "off", kind: chat.BooleanOption}
	titleRole := option{name: "role", about: "title_role", kind: chat.RoleOption}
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
		{path: resultsCommand, run: r.configure(r.setResults), options: []option{{name: "channel", about: "results", kind: chat.ChannelOption}, off}},
		{path: "mastermind-setup leaderboard", run: r.configure(r.setLive), options: []option{
			{name: "channel", about: "results", kind: chat.ChannelOption}, rankingOption(), off,
		}},
		{path: "mastermind-setup daily-role", run: r.configure(setDailyRole), options: []option{titleRole, off}},
		{path: "mastermind-setup champion-role", run: r.configure(setChampionRole), options: []option{titleRole, off}},
		{path: "mastermind-setup organiser", run: r.configure(setOrganiser), options: []option{{name: "role", about: "organiser", kind: chat.RoleOption}, off}},
		{path: "mastermind-setup house-rules", run: r.serverRules, options: houseRulesOptions()},
		{path: houseRulesCommand, run: r.configure(setHouseRules), options: slices.Concat(
			[]option{{name: "channel", about: "channel", kind: chat.ChannelOption, anyChannel: true}}, houseRulesOptions(),
			[]option{{name: "reset", about: "reset_rules", kind: chat.BooleanOption}},
		)},
	}}
}

func cooldownOption(about string) option {
	return option{name: "cooldown", about: about, kind: chat.IntegerOption, max: int(app.MaxCooldown.Seconds())}
}

func completeZone(_ context.Context, c *call) (reply chat.Reply, _ error) {
	for _, name := range zones.Suggest(c.Options["zone"], mostChoices) {
		reply.Choices = append(reply.Choices, chat.Choice{Name: chat.Text{English: name}, Value: name})
	}
	return reply, nil
}

// changeReader reads a setup command's options into a change.
type changeReader func(context.Context, *call, *app.SetupChange) error

// configure makes a handler of a change to the settings. Without options, it only shows them.
func (r *Router) configure(read changeReader) handler {
	return func(ctx context.Context, c *call) (chat.Reply, error) {
		channel, values := c.Channel, len(c.Options)
		if c.Command == houseRulesCommand && c.id("channel") != 0 {
			channel, values = c.id("channel"), values-1
		}
		// This comes first in any case, so that only a manager learns what is wrong with their options.
		setup, err := r.app.Setup(ctx, c.caller, channel)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case c.Named[channel].Category: // a thread's interactions do not tell theirs
			return chat.Reply{}, wordedRefusal(c.own().NotAChannel(channel))
		case read == nil || values == 0:
			return replyPrivate(c.own().Setup(setup, c.texts))
		}
		var change app.SetupChange
		if err := read(ctx, c, &change); err != nil {
			return chat.Reply{}, err
		}
		if setup, err = r.app.Configure(ctx, c.caller, channel, change, render.SetupNote(c.Command, c.Options)); err != nil {
			return chat.Reply{}, err
		}
		return replyPrivate(c.own().SetupSaved(setup, c.texts, c.Options["zone"]))
	}
}

func setZone(_ context.Context, c *call, change *app.SetupChange) (err error) {
	if change.Zone, err = zones.Find(c.Options["zone"]); err != nil {
		return wordedRefusal(c.own().BadZone(c.Options["zone"], err))
	}
	return nil
}

func setLanguage(_ context.Context, c *call, change *app.SetupChange) error {
	change.Language = new("")
	if language := c.Options["language"]; language != autoLanguage {
		change.Language = new(c.texts.For(language).Tag)
	}
	return nil
}

func setDefaults(_ context.Context, c *call, change *app.SetupChange) error {
	change.Default = c.choice()
	return nil
}

func setDaily(_ context.Context, c *call, change *app.SetupChange) error {
	change.Daily = c.choice()
	return nil
}

// idOrOff is the role or channel that an option names: 0 if the command turns it off, and nil if it says neither.
func (c *call) idOrOff(option string) *uint64 {
	switch {
	case c.Options["off"] == "true":
		return new(uint64)
	case c.id(option) != 0:
		return new(c.id(option))
	}
	return nil
}

func setOrganiser(_ context.Context, c *call, change *app.SetupChange) error {
	change.Organiser = c.idOrOff("role")
	return nil
}

func (r *Router) setResults(ctx context.Context, c *call, change *app.SetupChange) error {
	if change.Results = c.idOrOff("channel"); change.Results == nil || *change.Results == 0 {
		return nil
	}
	return r.checkAccess(ctx, c, *change.Results)
}

func setDailyRole(_ context.Context, c *call, change *app.SetupChange) error {
	change.DailyRole = c.idOrOff("role")
	return nil
}

func setChampionRole(_ context.Context, c *call, change *app.SetupChange) error {
	change.ChampionRole = c.idOrOff("role")
	return nil
}

func (r *Router) setLive(ctx context.Context, c *call, change *app.SetupChange) error {
	if c.Options["off"] == "true" {
		change.Live = &app.LiveLeaderboard{}
		return nil
	}
	change.Live = &app.LiveLeaderboard{Channel: cmp.Or(c.id("channel"), c.Channel), Ranking: c.ranking()}
	return r.checkAccess(ctx, c, change.Live.Channel)
}
