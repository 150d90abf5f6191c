package settings

import (
	"cmp"
	"context"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/zones"
	"mastermind/storage"
)

const (
	autoLanguage   = "auto"
	resultsCommand = "mastermind-setup results"
	// houseRulesCommand is the one whose channel option says what it is about, and is no value to set.
	houseRulesCommand = "mastermind-setup channel"
)

func handleCompleteZone(_ context.Context, c *router.Call) (reply chat.Reply, _ error) {
	for _, name := range zones.Suggest(c.Options["zone"], router.MostChoices) {
		reply.Choices = append(reply.Choices, chat.Choice{Name: chat.Text{English: name}, Value: name})
	}
	return reply, nil
}

// changeReader reads a setup command's options into a change.
type changeReader func(context.Context, *router.Call, *Change) error

// configure makes a handler of a change to the settings. Without options, it only shows them.
func configure(read changeReader) router.Handler {
	return func(ctx context.Context, c *router.Call) (chat.Reply, error) {
		channel, values := c.Channel, len(c.Options)
		if c.Command == houseRulesCommand && c.OptionID("channel") != 0 {
			channel, values = c.OptionID("channel"), values-1
		}
		// This comes first in any case, so that only a manager learns what is wrong with their options.
		setup, err := Get(ctx, c.App, c.Caller, channel)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case c.Named[channel].Category: // a thread's interactions do not tell theirs
			return chat.Reply{}, router.WordedRefusal(notAChannel(c.Own(), channel))
		case read == nil || values == 0:
			return router.ReplyPrivate(setupScreen(c.Own(), setup, c.App.Texts))
		}
		var change Change
		if err := read(ctx, c, &change); err != nil {
			return chat.Reply{}, err
		}
		if setup, err = Configure(ctx, c.App, c.Caller, channel, change, setupNote(c.Command, c.Options)); err != nil {
			return chat.Reply{}, err
		}
		return router.ReplyPrivate(setupSavedScreen(c.Own(), setup, c.App.Texts, c.Options["zone"]))
	}
}

func setZone(_ context.Context, c *router.Call, change *Change) (err error) {
	if change.Zone, err = zones.Find(c.Options["zone"]); err != nil {
		return router.WordedRefusal(badZone(c.Own(), c.Options["zone"], err))
	}
	return nil
}

func setLanguage(_ context.Context, c *router.Call, change *Change) error {
	change.Language = new("")
	if language := c.Options["language"]; language != autoLanguage {
		change.Language = new(c.App.Texts.For(language).Tag)
	}
	return nil
}

func setDefaults(_ context.Context, c *router.Call, change *Change) error {
	change.Default = c.Choice()
	return nil
}

func setDaily(_ context.Context, c *router.Call, change *Change) error {
	change.Daily = c.Choice()
	return nil
}

// idOrOff is the role or channel that an option names: 0 if the command turns it off, and nil if it says neither.
func idOrOff(c *router.Call, option string) *uint64 {
	switch {
	case c.Options["off"] == "true":
		return new(uint64)
	case c.OptionID(option) != 0:
		return new(c.OptionID(option))
	}
	return nil
}

func setOrganiser(_ context.Context, c *router.Call, change *Change) error {
	change.Organiser = idOrOff(c, "role")
	return nil
}

func setResults(ctx context.Context, c *router.Call, change *Change) error {
	if change.Results = idOrOff(c, "channel"); change.Results == nil || *change.Results == 0 {
		return nil
	}
	return router.CheckAccess(ctx, c, *change.Results)
}

func setDailyRole(_ context.Context, c *router.Call, change *Change) error {
	change.DailyRole = idOrOff(c, "role")
	return nil
}

func setChampionRole(_ context.Context, c *router.Call, change *Change) error {
	change.ChampionRole = idOrOff(c, "role")
	return nil
}

func setLive(ctx context.Context, c *router.Call, change *Change) error {
	if c.Options["off"] == "true" {
		change.Live = &storage.LiveLeaderboard{}
		return nil
	}
	change.Live = &storage.LiveLeaderboard{Channel: cmp.Or(c.OptionID("channel"), c.Channel), Ranking: c.Ranking()}
	return router.CheckAccess(ctx, c, change.Live.Channel)
}
