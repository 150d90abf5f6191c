package settings

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/zones"
	"mastermind/storage"
)

// placeOf is the channel that a panel is about: the one that its button names, or else the one that it is in.
func placeOf(c *router.Call) Place {
	if !c.Button.Has(1) {
		return Place{c.Channel, c.Parent}
	}
	return Place{c.Button.ID(0), c.Button.ID(1)}
}

func handlePanel(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showPanel(ctx, c, placeOf(c))
}

func showPanel(ctx context.Context, c *router.Call, place Place) (chat.Reply, error) {
	setup, err := Get(ctx, c.App, c.Caller, place)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(panelScreen(c.Own(), setup, c.App.Texts, "", problemsOf(ctx, c, setup)))
}

func openForm(ctx context.Context, c *router.Call) (chat.Modal, error) {
	setup, err := Get(ctx, c.App, c.Caller, placeOf(c))
	if err != nil {
		return chat.Modal{}, err
	}
	return setupForm(c.Own(), c.Button.Text(2), setup, c.App.Texts)
}

func saveForm(ctx context.Context, c *router.Call) (chat.Reply, error) {
	// This comes first, so that only a manager learns what is wrong with their answers.
	setup, err := Get(ctx, c.App, c.Caller, placeOf(c))
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := readChange(ctx, c, setup)
	if err == nil && len(c.Options) > 0 {
		setup, err = Configure(ctx, c.App, c.Caller, setup.Place, change, setupNote(c.Button.Text(2), setup.Channel, c.Options))
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case setup.Channel == board.WholeServer:
		return showHouseRules(ctx, c, c.Own().Say("setup.saved"))
	}
	return c.ReplyInPlace(panelScreen(c.Own(), setup, c.App.Texts, savedText(c.Own(), setup, c.Options["zone"]), problemsOf(ctx, c, setup)))
}

// readChange reads the fields that any of the forms has changed.
func readChange(ctx context.Context, c *router.Call, setup Setup) (change Change, err error) {
	id := func(field string) *uint64 {
		if _, changed := c.Options[field]; changed {
			return new(c.OptionID(field))
		}
		return nil
	}
	change = Change{
		Results: id("results_channel"), Alerts: id("alerts_channel"), Organiser: id("organiser_role"), DailyRole: id("daily_role"), ChampionRole: id("champion_role"),
		Access: storage.Access(slices.Index(accessNames(), c.Options["games"]) + 1), Alternate: c.Flag("alternate"), GuessByChat: c.Flag("chat"), Follow: c.Options["follow"] == "true",
	}
	if c.Button.Text(2) == dailyForm {
		change.Daily = c.Choice()
	} else {
		change.Default = c.Choice()
	}
	if c.Options["cooldown"] != "" {
		change.Cooldown = new(time.Duration(c.Integer("cooldown", 0)) * time.Second)
	}
	if language := c.Options["language"]; language == autoLanguage {
		change.Language = new("")
	} else if language != "" {
		change.Language = new(c.App.Texts.For(language).Tag)
	}
	if channel, table := id("live_channel"), c.Options["board"]; channel != nil || table != "" {
		change.Live = &storage.LiveLeaderboard{Channel: *cmp.Or(channel, &setup.Live.Channel), Ranking: setup.Live.Ranking}
		if table != "" || setup.Live.Ranking == 0 {
			change.Live.Ranking = c.Ranking()
		}
	}
	if typed, changed := c.Options["zone"]; changed {
		if change.Zone, err = zones.Find(typed); err != nil {
			return change, router.WordedRefusal(badZone(c.Own(), typed, err))
		}
	}
	if cmp.Or(c.OptionID("results_channel"), c.OptionID("alerts_channel"), c.OptionID("live_channel")) != 0 && (c.NoBot || c.App.Platform.Absent(ctx, c.Guild)) {
		return change, core.ErrBotAbsent
	}
	return change, nil
}

// problemsOf says what the bot lacks in each chosen channel, and which chosen roles it cannot use.
func problemsOf(ctx context.Context, c *router.Call, setup Setup) (problems []string) {
	channels := []uint64{setup.Results, setup.Alerts, setup.Live.Channel}
	if setup.BareCodes {
		channels = append(channels, setup.Channel)
		if hearing := c.App.Platform.Hearing(); !hearing.Messages {
			problems = append(problems, c.Own().Say("setup.no_messages"))
		} else if !hearing.Content {
			problems = append(problems, c.Own().Say("setup.no_content"))
		}
	}
	channels = slices.Compact(slices.Sorted(slices.Values(channels)))
	faults := make([]error, len(channels))
	var asking sync.WaitGroup
	for i, channel := range channels {
		if channel != 0 {
			asking.Go(func() { faults[i] = router.CheckAccess(ctx, c, channel) })
		}
	}
	asking.Wait()
	for _, fault := range append(faults, RoleFaults(ctx, c.App, c.Caller)...) {
		if m, refused := router.Refusal(c, fault); refused && !errors.Is(fault, core.NoAnswer) && !slices.Contains(problems, m.Content) {
			problems = append(problems, m.Content)
		}
	}
	return problems
}

func handleHouseRules(ctx context.Context, c *router.Call) (chat.Reply, error) {
	return showHouseRules(ctx, c, "")
}

func showHouseRules(ctx context.Context, c *router.Call, said string) (chat.Reply, error) {
	all, err := ListHouseRules(ctx, c.App, c.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.ReplyInPlace(houseRulesScreen(c.Own(), all, said))
}

func askForChannel(ctx context.Context, c *router.Call) (chat.Modal, error) {
	return channelQuestion(c.Own()), core.Check(ctx, c.App, c.Caller, (*core.Tx).NeedManager)
}

// handlePickedChannel shows the panel for another channel, such as a forum, where no command can be typed.
func handlePickedChannel(ctx context.Context, c *router.Call) (chat.Reply, error) {
	channel := cmp.Or(c.OptionID("channel"), c.Channel)
	if err := core.Check(ctx, c.App, c.Caller, (*core.Tx).NeedManager); err != nil {
		return chat.Reply{}, err
	}
	if c.Named[channel].Category { // a thread's interactions do not tell theirs
		return chat.Reply{}, router.WordedRefusal(notAChannel(c.Own(), channel))
	}
	return showPanel(ctx, c, Place{channel, c.Named[channel].Parent})
}
